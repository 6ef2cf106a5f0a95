import { join } from 'node:path';
import { parse, type TomlError } from 'smol-toml';
import type { Invocation, Provider } from './agent.ts';
import { homeOf, mergeLayers, readJson, readText, UnreadableConfig } from './config-files.ts';
import { hasFlag, optionValue, takeOption } from './options.ts';

export interface CodexProvider {
  readonly base_url?: string;
  readonly env_key?: string;
  readonly requires_openai_auth?: boolean;
}

export interface CodexConfig {
  readonly model_provider?: string;
  readonly model_providers?: Record<string, CodexProvider>;
  readonly openai_base_url?: string;
  readonly mcp_servers?: Record<string, object>;
  readonly cli_auth_credentials_store?: string;
  readonly features?: { readonly omit_skill_descriptions?: boolean };
}

function readToml(path: string): CodexConfig {
  const text = readText(path);
  try {
    return parse(text);
  } catch (error) {
    throw new UnreadableConfig(`${path} is not valid TOML (line ${(error as TomlError).line})`);
  }
}

/** `-c a.b=value`, where the value is TOML or else plain text. */
function parseOverride(override: string): CodexConfig {
  const [key, text = ''] = override.split(/=(.*)/s).map((part) => part.trim());
  let value: unknown;
  try {
    value = parse(`value = ${text}`).value;
  } catch {
    value = text.replace(/^["']+|["']+$/g, '');
  }
  return key!.split('.').reduceRight((inner, name) => ({ [name]: inner }), value) as CodexConfig;
}

export const parseOverrides = (args: readonly string[]): CodexConfig =>
  mergeLayers(...takeOption(args, '-c', '--config').values.map(parseOverride));

const folderOf = ({ env }: Invocation): string => env.CODEX_HOME || join(homeOf(env), '.codex');

/** A project's own .codex/config.toml is left out, as Codex lets it choose no provider. */
export function readCodexConfig(invocation: Invocation): { config: CodexConfig; managed: CodexConfig } {
  const { args } = invocation;
  const profile = optionValue(args, '-p', '--profile');
  const paths = [
    '/etc/codex/config.toml',
    ...(hasFlag(args, '--ignore-user-config') ? [] : [join(folderOf(invocation), 'config.toml')]),
    ...(profile ? [join(folderOf(invocation), `${profile}.config.toml`)] : []),
  ];
  return {
    config: mergeLayers(...paths.map(readToml), parseOverrides(args)),
    managed: readToml('/etc/codex/managed_config.toml'),
  };
}

export function openAiLogin(invocation: Invocation, config: CodexConfig): Provider['login'] {
  if (invocation.env.CODEX_API_KEY) return 'key';
  const auth = readJson<{ OPENAI_API_KEY?: string; tokens?: object }>(
    join(folderOf(invocation), 'auth.json'),
  );
  // A login in the system's keyring cannot be seen, and taking it for a subscription keeps it off a team's gateway.
  if (auth.tokens || /keyring|auto/.test(`${config.cli_auth_credentials_store}`)) return 'subscription';
  return auth.OPENAI_API_KEY ? 'key' : 'none';
}
