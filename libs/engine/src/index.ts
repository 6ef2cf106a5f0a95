export { changesOf, hasNews, newAttempt, type Intent } from './attempt.ts';
export { ThreadLog } from './thread-log.ts';
export { openingOf, threadOf } from './threads.ts';
