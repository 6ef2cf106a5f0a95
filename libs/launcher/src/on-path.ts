import { delimiter, resolve } from 'node:path';
import { UserError } from '@jev/config';
import { isFile } from './agents/config-files.ts';
import { AGENTS, type AgentName } from './agents/index.ts';
import type { Environment } from './gateway/background.ts';

/** Undefined if the command is not installed. */
export const findOnPath = (command: string, env: Environment = process.env): string | undefined =>
  (env.PATH ?? '')
    .split(delimiter)
    .map((folder) => resolve(folder, command))
    .find(isFile);

export function requireInstalled(name: AgentName, env?: Environment): void {
  if (findOnPath(name, env)) return;
  throw new UserError(
    `"${name}" is not on your PATH; "npm install -g ${AGENTS[name].npmPackage}" installs it`,
    127,
  );
}
