export { errorAnswer, MockProvider, startMockProvider, type ProviderOptions } from './provider.ts';
export { runsCommands, shellCall, stepInTurn } from './scripts.ts';
export type {
  Json,
  ModelRequest,
  Part,
  RawAnswer,
  RecordedRequest,
  Reply,
  Script,
  ToolCall,
} from './types.ts';
