import { bypass, PLACEHOLDER_KEY, type Agent, type Link, type Provider } from './agent.ts';
import { openAiLogin, readCodexConfig, type CodexConfig } from './codex-config.ts';
import { hasFlag, takeOption } from './options.ts';

/** Dotted keys for `-c`. JSON's strings, booleans and arrays are also TOML's. */
type Overrides = Record<string, string | boolean | string[]>;

const under = (table: string, values: Overrides): Overrides =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [`${table}.${key}`, value]));

const variableFor = (header: string): string => `JEV_HEADER_${header.toUpperCase().replaceAll('-', '_')}`;

const headerVariables = ({ gateway }: Link): Overrides =>
  under(
    'env_http_headers',
    Object.fromEntries(Object.keys(gateway?.headers ?? {}).map((name) => [name, variableFor(name)])),
  );

// Codex lists and resumes only the threads of its current provider, so the id stays as it is wherever it can.
function pointAt(url: string, id: string, link: Link, usesPlaceholder: boolean): Overrides {
  const address = { base_url: url, ...headerVariables(link) };
  if (id !== 'openai') return under(`model_providers.${id}`, address);
  if (!link.gateway?.needsHeaders) return { openai_base_url: url };
  // The built-in provider takes no headers. Its name is what turns on OpenAI's own compaction.
  const login: Overrides = usesPlaceholder ? { env_key: 'CODEX_API_KEY' } : { requires_openai_auth: true };
  return { model_provider: 'jev', ...under('model_providers.jev', { name: 'OpenAI', ...address, ...login }) };
}

function attachments(link: Link, config: CodexConfig): Overrides {
  if (!link.gateway) return {};
  // The user's own `jev mcp` serves recall already, and Codex refuses a server with both a command and a URL.
  const isOwnCommand = Object.hasOwn(config.mcp_servers?.jev ?? {}, 'command');
  return {
    ...under('mcp_servers.jev', {
      ...(!isOwnCommand && { url: link.gateway.recallUrl, ...headerVariables(link) }),
      omit_tools_from: ['deferred', 'code_mode'],
      default_tools_approval_mode: 'approve',
    }),
    ...(link.gateway.suggestsSkills && {
      'features.omit_skill_descriptions': config.features?.omit_skill_descriptions ?? false,
    }),
  };
}

export const codex: Agent = {
  title: 'Codex',
  npmPackage: '@openai/codex',
  testedVersion: '0.177.4',
  howToLogIn: 'run "codex login" or set CODEX_API_KEY (Codex does not read OPENAI_API_KEY)',
  housekeeping: ['completion', 'doctor', 'features', 'help', 'login', 'logout', 'mcp', 'plugin', 'update'],

  inspect(invocation) {
    const { config, managed } = readCodexConfig(invocation);
    const id = config.model_provider ?? 'openai';
    const custom = config.model_providers?.[id];
    const isLocalModel = hasFlag(invocation.args, '--oss');
    if (managed.model_provider || managed.openai_base_url || managed.model_providers?.[id])
      return bypass(
        'managed_config.toml fixes its provider',
        'ask your administrator to point it at the gateway',
      );
    if (isLocalModel || (id !== 'openai' && (!custom || 'aws' in custom)))
      return bypass(
        `its provider${isLocalModel ? '' : ` "${id}"`} is neither OpenAI nor one with a plain base URL`,
        'give it a [model_providers] entry with a base_url',
      );
    if (id.includes('.'))
      return bypass(`-c cannot address its provider "${id}"`, 'give that provider an id without a dot');

    const provider: Provider = {
      vendor: 'openai',
      baseUrl: custom ? custom.base_url : config.openai_base_url,
      login: custom && !custom.requires_openai_auth ? 'key' : openAiLogin(invocation, config),
    };
    return {
      providers: [provider],
      wire(link) {
        const url = link.urlFor(provider);
        if (!url) return { args: invocation.args, env: {} };
        const usesPlaceholder = provider.login === 'none' && !!link.gateway?.holdsKeyFor(provider);
        const ours = Object.entries({
          ...pointAt(url, id, link, usesPlaceholder),
          ...attachments(link, config),
        });
        // The last -c wins, so the user's are moved in front of ours.
        const { values: own, rest } = takeOption(invocation.args, '-c', '--config');
        const overrides = [...own, ...ours.map(([key, value]) => `${key}=${JSON.stringify(value)}`)];
        const headers = Object.entries(link.gateway?.headers ?? {}).map(([name, value]) => [
          variableFor(name),
          value,
        ]);
        return {
          args: [...overrides.flatMap((override) => ['-c', override]), ...rest],
          env: { ...Object.fromEntries(headers), ...(usesPlaceholder && { CODEX_API_KEY: PLACEHOLDER_KEY }) },
        };
      },
    };
  },
};
