import { delimiter, resolve } from 'node:path';
import { isFile } from './agents/config-files.ts';
import type { Environment } from './gateway/background.ts';

/** Undefined if the command is not installed. */
export const findOnPath = (command: string, env: Environment = process.env): string | undefined =>
  (env.PATH ?? '')
    .split(delimiter)
    .map((folder) => resolve(folder, command))
    .find(isFile);
