import { resolve } from 'node:path';
import { bypass, type Agent, type Invocation, type Setup } from './agent.ts';
import { isFolder, mergeLayers } from './config-files.ts';
import { readOpencodeConfig, variableOf, type Brand, type OpencodeConfig } from './opencode-config.ts';
import { relayedProviders, VERSION_PATHS } from './opencode-providers.ts';
import { optionValue } from './options.ts';

const USE_ANOTHER =
  'use an API key for anthropic, openai, google or openrouter, or give the provider "npm" and "options.baseURL"';

/** The project is `run --dir FOLDER`, or a folder given as the first argument. */
function projectOf({ args, cwd }: Invocation): string {
  const named = resolve(cwd, optionValue(args, '--dir') ?? (args[0] === 'run' ? '.' : (args[0] ?? '.')));
  return isFolder(named) ? named : cwd;
}

function inspect(brand: Brand, invocation: Invocation): Setup {
  const { args, env } = invocation;
  const { config, content, logins } = readOpencodeConfig(brand, {
    ...invocation,
    cwd: projectOf(invocation),
  });
  if (Object.values(logins).some((login) => login?.type === 'wellknown'))
    return bypass(
      "your organisation's remote config may choose its providers",
      'point that config at the gateway ("jev env")',
    );

  const relayed = relayedProviders(brand, config, logins, env);
  if (!relayed.size) return bypass('none of its providers is one that the gateway can relay', USE_ANOTHER);
  const chosen = (optionValue(args, '-m', '--model') ?? config.model)?.split('/')[0];

  return {
    providers: [...relayed.values()],
    ...(chosen &&
      !relayed.has(chosen) && {
        partialBypass: { cause: `the gateway cannot relay its provider "${chosen}"`, fix: USE_ANOTHER },
      }),
    wire({ urlFor, gateway }) {
      const entries = [...relayed].flatMap(([id, provider]) => {
        const url = urlFor(provider);
        const options = { baseURL: url + VERSION_PATHS[provider.vendor], headers: gateway?.headers };
        return url ? [[id, { options }]] : [];
      });
      const ours: OpencodeConfig = {
        provider: Object.fromEntries(entries),
        mcp: gateway && {
          jev: { type: 'remote', url: gateway.recallUrl, headers: gateway.headers, oauth: false },
        },
      };
      return {
        args,
        env: { [variableOf(brand, 'CONFIG_CONTENT')]: JSON.stringify(mergeLayers(content, ours)) },
      };
    },
  };
}

const family = (brand: Brand) => ({
  howToLogIn: `run "${brand} auth login"`,
  housekeeping: ['auth', 'completion', 'export', 'import', 'mcp', 'models', 'providers', 'stats', 'upgrade'],
  inspect: (invocation: Invocation) => inspect(brand, invocation),
});

export const opencode: Agent = {
  title: 'opencode',
  npmPackage: 'opencode-ai',
  testedVersion: '1.19.5',
  ...family('opencode'),
};
export const kilo: Agent = {
  title: 'Kilo',
  npmPackage: '@kilocode/cli',
  testedVersion: '7.7.7',
  ...family('kilo'),
};
