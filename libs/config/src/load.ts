import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { parse } from 'yaml';
import { resolveSettings, type Settings, type Sources } from './resolve.ts';
import { UserError } from './user-error.ts';

export interface ConfigFile {
  readonly path: string;
  readonly values: Readonly<Record<string, unknown>>;
}

export function configDirectory(flag: unknown, env: Sources['env']): string {
  return resolve(
    typeof flag === 'string' ? flag : join(env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'jev'),
  );
}

function parseMapping(path: string): object {
  let values: unknown;
  try {
    values = parse(readFileSync(path, 'utf8')) ?? {};
  } catch (error) {
    throw new UserError(`${path}: ${(error as Error).message.split('\n')[0]}`);
  }
  if (typeof values !== 'object' || Array.isArray(values))
    throw new UserError(`${path} must hold "name: value" lines`);
  return values!;
}

export function readConfigFile(directory: string): ConfigFile {
  const path = join(directory, 'config.yaml');
  const entries = existsSync(path) ? Object.entries(parseMapping(path)) : [];
  return {
    path,
    values: Object.fromEntries(
      entries.map(([key, value]) => [key.toLowerCase().replaceAll('-', '_'), value]),
    ),
  };
}

/** Flags, then variables, then config.yaml. Throws a UserError that names a bad one. */
export function loadSettings(flags: Sources['flags'] = {}, env: Sources['env'] = process.env): Settings {
  return resolveSettings({ flags, env, file: readConfigFile(configDirectory(flags.config, env)) });
}
