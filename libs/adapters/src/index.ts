export type * from './adapter.ts';
export { adapterFor } from './adapters.ts';
export { errorBody, formatOf, vendorOf, type Vendor } from './endpoints.ts';
export { NestedTooDeep } from './json/node.ts';
