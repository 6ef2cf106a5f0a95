export { AGENTS, type AgentName } from './agents/index.ts';
export { exitLike, type Exit } from './foreground.ts';
export * from './gateway/index.ts';
export { findOnPath } from './on-path.ts';
export { launch, type LaunchOptions } from './launch.ts';
