export * from './conversation.ts';
export * from './edits.ts';
export * from './history.ts';
export * from './records.ts';
export * from './steps.ts';
export * from './usage.ts';
export { digest } from './digest.ts';
