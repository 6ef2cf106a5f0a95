export { ORIGINAL_ID } from './id.ts';
export type { FindOriginal } from './server.ts';
export { answerOverHttp, serveOverStdio } from './transports.ts';
