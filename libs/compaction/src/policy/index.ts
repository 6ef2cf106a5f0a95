export { settleAsIf } from './as-if.ts';
export { isCut } from './cuts.ts';
export { decide, hold, repeat, type Decision } from './decide.ts';
export { tokensToReport, type Sent } from './forecast.ts';
export type { Moment } from './outlook.ts';
export { settle } from './settlement.ts';
export { simulate } from './simulate.ts';
export { asSent, newsOf, Standings, withEditsInForce, type Advance } from './standings.ts';
