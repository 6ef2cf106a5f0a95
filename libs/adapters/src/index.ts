export type * from './adapter.ts';
export { adapterFor } from './adapters.ts';
export { errorBody, formatOf, vendorOf, type Vendor } from './endpoints.ts';
export { MAX_NESTING, NestedTooDeep } from './json/node.ts';
export { Pacer } from './json/pacer.ts';
