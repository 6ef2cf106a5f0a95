export { decide } from './decide.ts';
export { loadSteeringTable } from './load-table.ts';
export * from './reasons.ts';
export * from './route-job.ts';
export * from './situation.ts';
