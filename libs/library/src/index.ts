export { compact, compactMessages, reductionRatio } from './compact.ts';
export { buildJevRequest, JevClient, parseJevResponse } from './jev.ts';
export type * from './jev-types.ts';
export { DEFAULT_OPTIONS, resolveOptions } from './options.ts';
export { applyDecisions, batchCalls, collectToolCalls, decideCall, fitState } from './steps.ts';
export type * from './types.ts';
