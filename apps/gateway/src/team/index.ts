export { AdminOnly, CurrentCaller, Public } from './access.ts';
export { Purges } from './purges.ts';
