export { exitLike, launch } from './agents.lazy.ts';
export { carryOut, execute } from './carry-out.ts';
export { logDecision, routeLine } from './decision-log.ts';
export { historyOf } from './direct-work.lazy.ts';
export type { Job } from './job.ts';
export { route, type Request, type Routing } from './route.ts';
export { userRules } from './rule-files.ts';
