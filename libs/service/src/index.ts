import 'reflect-metadata';

export { listen, type Listening, type ListenOptions } from './listen.ts';
export { RuntimeModule, SETTINGS_TOKEN } from './runtime.module.ts';
export { openRuntime, type Runtime } from './runtime.ts';
export { untilStopped } from './signals.ts';
