export * from './admission.ts';
export * from './compaction.ts';
export * from './exchanges.ts';
export * from './holdout.ts';
export * from './steering.ts';
export * from './switchboard.ts';
export * from './turn.ts';
export * from './upstreams.ts';
