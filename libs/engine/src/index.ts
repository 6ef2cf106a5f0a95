export {
  changesOf,
  hasNews,
  isRetry,
  isWorthLogging,
  newAttempt,
  type Intent,
  type Situation,
} from './attempt.ts';
export { isRecovery, remedyFor } from './remedy.ts';
export { ThreadLog } from './thread-log.ts';
export { openingOf, threadOf } from './threads.ts';
