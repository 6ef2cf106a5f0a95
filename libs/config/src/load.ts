import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { expandHome } from './paths.ts';
import { resolveSettings, type Settings, type Sources } from './resolve.ts';
import { readTextFile } from './text-file.ts';
import { foldKey, YamlFile } from './yaml-file.ts';

export interface ConfigFile {
  readonly path: string;
  readonly values: Readonly<Record<string, unknown>>;
}

export function configDirectory(flag: unknown, env: Sources['env']): string {
  if (typeof flag === 'string') return resolve(expandHome(flag));
  return resolve(env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'jev');
}

const PLAIN_LINE =
  /^([\w-]+): +(?:((?!null\b)(?:[\w/]|~\/)(?:[\w./:@,+=~-]*[\w/=])?)|"([^"\\]*)"|'([^']*)')(?: +#.*| *)$/i;

/** Loading the YAML parser takes longer than a whole `jev decide`, and most files are only such lines. */
export function readPlainLines(text: string): ConfigFile['values'] | undefined {
  const values = new Map<string, unknown>();
  for (const line of text.split('\n')) {
    if (/^ *(#|$)/.test(line)) continue;
    const [, name, plain, doubleQuoted, singleQuoted] = PLAIN_LINE.exec(line) ?? [];
    if (!name || values.has(foldKey(name))) return undefined;
    values.set(foldKey(name), plain ?? doubleQuoted ?? singleQuoted);
  }
  return Object.fromEntries(values);
}

function readYaml(path: string, text: string): ConfigFile['values'] {
  const file = new YamlFile(path, text, { foldsKeys: true, keepsText: true });
  const values = file.value ?? {};
  if (typeof values !== 'object' || Array.isArray(values))
    throw file.fault([], 'expected "name: value" lines');
  for (const [name, value] of Object.entries(values)) {
    if ([value].flat().some((item) => item && typeof item === 'object'))
      throw file.fault([name], `${name} cannot hold nested settings; write each as "name: value"`);
  }
  return values as ConfigFile['values'];
}

export function readConfigFile(directory: string): ConfigFile {
  const path = join(directory, 'config.yaml');
  const text = readTextFile(path) ?? '';
  return { path, values: readPlainLines(text) ?? readYaml(path, text) };
}

/** Flags, then variables, then config.yaml. Throws a UserError that names a bad one. */
export function loadSettings(flags: Sources['flags'] = {}, env: Sources['env'] = process.env): Settings {
  return resolveSettings({ flags, env, file: readConfigFile(configDirectory(flags.config, env)) });
}
