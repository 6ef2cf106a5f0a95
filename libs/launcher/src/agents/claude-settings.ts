import { existsSync, readdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Environment } from '../gateway/background.ts';
import type { Invocation, Provider } from './agent.ts';
import {
  ancestors,
  homeOf,
  isFile,
  parseJson,
  readJson,
  readText,
  UnreadableConfig,
} from './config-files.ts';
import { hasFlag, optionValue } from './options.ts';

export interface ClaudeSettings {
  readonly env?: Environment;
  readonly model?: string;
  readonly apiKeyHelper?: string;
  readonly permissions?: { readonly allow?: string[] };
}

/** The part of .claude.json that tells how the user is logged in, and which folders they trust. */
interface State extends ClaudeSettings {
  readonly oauthAccount?: object;
  readonly primaryApiKey?: string;
  readonly customApiKeyResponses?: { readonly rejected?: string[] };
  readonly projects?: Record<string, { hasTrustDialogAccepted?: boolean }>;
}

const MANAGED_FOLDER =
  process.platform === 'darwin' ? '/Library/Application Support/ClaudeCode' : '/etc/claude-code';

function readManaged(): ClaudeSettings[] {
  const dropIns = join(MANAGED_FOLDER, 'managed-settings.d');
  const names = existsSync(dropIns) ? readdirSync(dropIns).filter((name) => name.endsWith('.json')) : [];
  const paths = [
    join(MANAGED_FOLDER, 'managed-settings.json'),
    ...names.sort().map((name) => join(dropIns, name)),
  ];
  return paths.map((path) => readJson(path));
}

function readFlag({ args, cwd }: Invocation): ClaudeSettings {
  const given = optionValue(args, '--settings');
  if (given === undefined) return {};
  if (given.trimStart().startsWith('{')) return parseJson(given, '--settings');
  if (!isFile(resolve(cwd, given))) throw new UnreadableConfig(`--settings names no file: ${given}`);
  return readJson(resolve(cwd, given));
}

/** The top of the repository, or for a worktree that of the main checkout. */
function checkoutOf(cwd: string): string | undefined {
  const top = ancestors(cwd).find((folder) => existsSync(join(folder, '.git')));
  const gitFolder = top && /^gitdir: (.+)/.exec(readText(join(top, '.git')))?.[1];
  const common = gitFolder && readText(resolve(top, gitFolder, 'commondir')).trim();
  return common ? dirname(resolve(top, gitFolder, common)) : top;
}

/** Claude Code's settings, resolved in its own order: a settings file beats a variable. */
export function readClaudeSettings(invocation: Invocation) {
  const { args, cwd, env } = invocation;
  const folder = env.CLAUDE_CONFIG_DIR || join(homeOf(env), '.claude');
  const sources = optionValue(args, '--setting-sources') ?? 'user,project,local';
  const read = (source: string, path: string): ClaudeSettings =>
    sources.includes(source) ? readJson(path) : {};

  const state = readJson<State>(join(env.CLAUDE_CONFIG_DIR || homeOf(env), '.claude.json'));
  const user = read('user', join(folder, 'settings.json'));
  const inFolder = (root: string, source: string, file: string) => ({
    root,
    layer: read(source, join(root, '.claude', file)),
  });
  const checkout = checkoutOf(cwd);
  const project = [
    inFolder(cwd, 'project', 'settings.json'),
    inFolder(cwd, 'local', 'settings.local.json'),
    ...(checkout && checkout !== homeOf(env) ? [inFolder(checkout, 'local', 'settings.local.json')] : []),
  ];
  const flag = readFlag(invocation);
  const managed = readManaged();
  const layers = [state, user, ...project.map(({ layer }) => layer), flag, ...managed];
  const variables: Environment = Object.assign({}, env, ...layers.map((layer) => layer.env));
  const isHeadless = hasFlag(args, '-p', '--print');

  function login(): Provider['login'] {
    const key = variables.ANTHROPIC_API_KEY;
    const isKeyDeclined = !isHeadless && state.customApiKeyResponses?.rejected?.includes(`${key}`.slice(-20));
    if ((key && !isKeyDeclined) || variables.ANTHROPIC_AUTH_TOKEN) return 'key';
    if (layers.some((layer) => layer.apiKeyHelper)) return 'key';
    if (variables.CLAUDE_CODE_OAUTH_TOKEN || isFile(join(folder, '.credentials.json'))) return 'subscription';
    return state.primaryApiKey ? 'key' : state.oauthAccount ? 'subscription' : 'none';
  }

  const isTrusted = (root: string) =>
    isHeadless ||
    root === homeOf(env) ||
    ancestors(root).some((each) => state.projects?.[each]?.hasTrustDialogAccepted);
  const setsProviderVariable = (layer: ClaudeSettings) =>
    layer.env?.ANTHROPIC_BASE_URL || layer.env?.ANTHROPIC_CUSTOM_HEADERS;
  return {
    variables,
    flag,
    login: login(),
    isUrlManaged: managed.some((layer) => layer.env?.ANTHROPIC_BASE_URL),
    isUrlUntrusted: project.some(({ root, layer }) => setsProviderVariable(layer) && !isTrusted(root)),
  };
}
