export { Breaker } from './breaker.ts';
export * from './light.ts';
export * from './mask/mask.ts';
export { watchBreaker } from './metrics.ts';
export { openJev } from './open.ts';
export { LastQuestions, type LastQuestion } from './last-question.ts';
export * from './notice.ts';
