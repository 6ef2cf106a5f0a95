import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Invocation } from './agent.ts';
import { ancestors, homeOf, mergeLayers, parseJson, readJson, readText } from './config-files.ts';
import { isTrue } from './options.ts';

export interface ProviderEntry {
  readonly npm?: string;
  readonly api?: string;
  readonly options?: {
    readonly baseURL?: string;
    readonly apiKey?: string;
    readonly kilocodeOrganizationId?: string;
  };
  readonly models?: Record<string, { readonly provider?: { readonly api?: string } } | undefined>;
}

export interface OpencodeConfig {
  readonly provider?: Record<string, ProviderEntry>;
  readonly model?: string;
  readonly mcp?: object;
}

interface Login {
  readonly type?: 'api' | 'oauth' | 'wellknown';
  readonly key?: string;
  readonly access?: string;
  readonly accountId?: string;
}

export type Logins = Record<string, Login | undefined>;

/** Kilo is a fork of opencode. It has its own name in every path and variable, and reads opencode's file names too. */
export type Brand = 'opencode' | 'kilo';

export const variableOf = (brand: Brand, suffix: string): string => `${brand.toUpperCase()}_${suffix}`;

function configPaths(brand: Brand, { cwd, env }: Invocation): string[] {
  const names = brand === 'kilo' ? ['kilo', 'opencode'] : ['opencode'];
  const dotFolders = brand === 'kilo' ? ['.kilocode', '.kilo'] : ['.opencode'];
  const filesIn = (folder: string) =>
    names.flatMap((name) => [`${name}.json`, `${name}.jsonc`].map((file) => join(folder, file)));

  const global = join(env.XDG_CONFIG_HOME || join(homeOf(env), '.config'), brand);
  const above = ancestors(cwd);
  const top = above.findIndex((folder) => existsSync(join(folder, '.git')));
  const isProjectRead = !isTrue(env[variableOf(brand, 'DISABLE_PROJECT_CONFIG')]);
  const project = isProjectRead ? above.slice(0, top + 1 || undefined) : [];
  const [file, folder] = [env[variableOf(brand, 'CONFIG')], env[variableOf(brand, 'CONFIG_DIR')]];
  return [
    join(global, 'config.json'),
    ...filesIn(global),
    ...(file ? [resolve(cwd, file)] : []),
    ...project.toReversed().flatMap(filesIn),
    ...[...project, homeOf(env)].flatMap((each) => dotFolders.flatMap((name) => filesIn(join(each, name)))),
    ...(folder ? filesIn(resolve(cwd, folder)) : []),
  ];
}

const PLACEHOLDER = /\{(env|file):([^}]+)\}/g;
/** Strings match too, with no groups, so that they can be passed over. */
const UNQUOTED_PLACEHOLDER = new RegExp(`"(?:\\\\.|[^"\\\\])*"|${PLACEHOLDER.source}`, 'g');

/** Fills in `{env:NAME}` and `{file:PATH}`, which opencode does before it parses. */
function parseConfig(
  text: string,
  source: string,
  folder: string,
  { env }: Invocation,
  filled = PLACEHOLDER,
): OpencodeConfig {
  const fileText = (path: string) => readText(resolve(folder, path.replace(/^~(?=\/)/, homeOf(env)))).trim();
  const fill = (match: string, kind: string | undefined, name: string) => {
    if (kind === 'file') return JSON.stringify(fileText(name)).slice(1, -1);
    return kind ? (env[name] ?? '') : match;
  };
  return parseJson(text.replace(filled, fill), source);
}

export function readOpencodeConfig(brand: Brand, invocation: Invocation) {
  const { cwd, env } = invocation;
  const contentVariable = variableOf(brand, 'CONFIG_CONTENT');
  const parseContent = (filled?: RegExp) =>
    parseConfig(env[contentVariable] ?? '', contentVariable, cwd, invocation, filled);
  const files = configPaths(brand, invocation).map((path) =>
    parseConfig(readText(path), path, dirname(path), invocation),
  );
  const data = join(env.XDG_DATA_HOME || join(homeOf(env), '.local/share'), brand);
  return {
    // It is handed on, and `jev env` prints it, so a placeholder for a key stays one.
    content: parseContent(UNQUOTED_PLACEHOLDER),
    config: mergeLayers(...files, parseContent()),
    logins: readJson<Logins>(join(data, 'auth.json')),
  };
}
