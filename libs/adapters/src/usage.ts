// For saved transcripts, which keep the usage objects that the providers sent.
export { messagesUsage } from './formats/messages/replies.ts';
export { responsesUsage } from './formats/responses/replies.ts';
export { count } from './reply/values.ts';
