import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bypass, PLACEHOLDER_KEY, type Agent, type Provider } from './agent.ts';
import { readClaudeSettings } from './claude-settings.ts';
import { mergeLayers } from './config-files.ts';
import { isTrue, takeOption, withHeaders } from './options.ts';

const CLOUD_SWITCHES = ['CLAUDE_CODE_USE_BEDROCK', 'CLAUDE_CODE_USE_VERTEX', 'CLAUDE_CODE_USE_FOUNDRY'];

export const claude: Agent = {
  title: 'Claude Code',
  npmPackage: '@anthropic-ai/claude-code',
  testedVersion: '2.1.358',
  howToLogIn: 'run "claude auth login" or set ANTHROPIC_API_KEY',
  housekeeping: ['auth', 'doctor', 'install', 'mcp', 'plugin', 'plugins', 'setup-token', 'update', 'upgrade'],

  inspect(invocation) {
    const { variables, flag, login, isUrlManaged, isUrlUntrusted } = readClaudeSettings(invocation);
    const cloud = CLOUD_SWITCHES.find((name) => isTrue(variables[name]));
    if (cloud)
      return bypass(`${cloud} selects a cloud API that the gateway does not speak`, `unset ${cloud}`);
    if (isUrlManaged)
      return bypass(
        'managed settings fix ANTHROPIC_BASE_URL',
        'ask your administrator to point it at the gateway',
      );
    // Copied into --settings, a cloned repository's URL would get the key before the user is asked to trust it.
    if (isUrlUntrusted)
      return bypass(
        "this folder's settings redirect it, and the folder is not trusted yet",
        'trust it, and start again',
      );

    const provider: Provider = { vendor: 'anthropic', baseUrl: variables.ANTHROPIC_BASE_URL, login };
    return {
      providers: [provider],
      wire({ urlFor, gateway }, privateFolder) {
        const url = urlFor(provider);
        if (!url) return { args: invocation.args, env: {} };
        const env = {
          ANTHROPIC_BASE_URL: url,
          ANTHROPIC_CUSTOM_HEADERS: withHeaders(
            variables.ANTHROPIC_CUSTOM_HEADERS,
            gateway?.headers ?? {},
            '\n',
          ),
          // Behind any base URL but Anthropic's, it would otherwise send every tool's schema.
          ...(gateway && { ENABLE_TOOL_SEARCH: variables.ENABLE_TOOL_SEARCH ?? 'true' }),
          ...(login === 'none' &&
            gateway?.holdsKeyFor(provider) && { ANTHROPIC_AUTH_TOKEN: PLACEHOLDER_KEY }),
        };
        const allow = [...(flag.permissions?.allow ?? []), 'mcp__jev__recall'];
        const { values: ownSettings, rest } = takeOption(invocation.args, '--settings');

        // Inline where nothing is secret, since a session sent to the background outlives the launch's folder.
        const mayBeSecret =
          ownSettings.length || variables.ANTHROPIC_CUSTOM_HEADERS || gateway?.needsHeaders !== false;
        const option = (name: string, value: object): string => {
          if (!mayBeSecret) return `--${name}=${JSON.stringify(value)}`;
          const path = join(privateFolder(), `${name}.json`);
          writeFileSync(path, JSON.stringify(value), { mode: 0o600 });
          return `--${name}=${path}`;
        };
        const jev = gateway && {
          type: 'http',
          url: gateway.recallUrl,
          headers: gateway.headers,
          alwaysLoad: true,
        };
        const args = [
          ...(jev ? [option('mcp-config', { mcpServers: { jev } })] : []),
          option('settings', mergeLayers(flag, { env, permissions: { allow } })),
          ...rest,
        ];
        return { args, env };
      },
    };
  },
};
