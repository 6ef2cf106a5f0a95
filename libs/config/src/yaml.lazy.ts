export { isMap, isNode, isScalar, LineCounter, parseDocument, visit } from 'yaml';
