export { parseDirect, type Operation } from './grammar.ts';
export { lookUp, type Hit } from './lookup.ts';
export { planReplace, type Replacement } from './replace.ts';
export { NeedsAgent } from './scope.ts';
