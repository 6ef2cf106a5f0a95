export { Json } from './json.ts';
export { Pacer } from './pacer.ts';
export { Patch } from './patch.ts';
export { scanValue } from './scan.ts';
