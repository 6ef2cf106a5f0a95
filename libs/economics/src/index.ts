export { loadModelTable } from './load-model-table.ts';
export * from './model-spec.ts';
export { ModelTable } from './model-table.ts';
export * from './payback.ts';
export * from './prompt-cache.ts';
