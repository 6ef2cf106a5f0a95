export { Json } from './json.ts';
export { Patch } from './patch.ts';
export { scanValue } from './scan.ts';
