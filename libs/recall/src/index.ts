export { ORIGINAL_ID } from './id.ts';
export { answerOverHttp, serveOverStdio } from './transports.ts';
