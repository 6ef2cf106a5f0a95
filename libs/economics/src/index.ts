export { loadModelTable } from './load-model-table.ts';
export * from './model-spec.ts';
export { ModelTable } from './model-table.ts';
