import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Environment } from '../gateway/background.ts';
import type { Vendor } from '../gateway/upstreams.ts';
import { bypass, type Agent, type Invocation, type Provider, type Setup } from './agent.ts';
import { mergeLayers } from './config-files.ts';
import {
  readOpencodeConfig,
  variableOf,
  type Brand,
  type Logins,
  type OpencodeConfig,
  type ProviderEntry,
} from './opencode-config.ts';
import { optionValue } from './options.ts';

/** The SDK packages whose wire format the gateway reads. */
const PACKAGES: Record<string, Vendor | undefined> = {
  '@ai-sdk/anthropic': 'anthropic',
  '@ai-sdk/google': 'gemini',
  '@ai-sdk/openai': 'openai',
  '@ai-sdk/openai-compatible': 'openai',
  '@openrouter/ai-sdk-provider': 'openai',
};

/** opencode's base URLs end in the API's version, where the vendors' own SDKs add it. */
const VERSION_PATHS: Record<Vendor, string> = { anthropic: '/v1', gemini: '/v1beta', openai: '' };

const BUILT_IN: Record<string, { npm: string; key: string; urlVariable?: string; url?: string } | undefined> =
  {
    anthropic: { npm: '@ai-sdk/anthropic', key: 'ANTHROPIC_API_KEY', urlVariable: 'ANTHROPIC_BASE_URL' },
    openai: { npm: '@ai-sdk/openai', key: 'OPENAI_API_KEY', urlVariable: 'OPENAI_BASE_URL' },
    google: { npm: '@ai-sdk/google', key: 'GOOGLE_GENERATIVE_AI_API_KEY' },
    openrouter: {
      npm: '@openrouter/ai-sdk-provider',
      key: 'OPENROUTER_API_KEY',
      url: 'https://openrouter.ai/api/v1',
    },
  };

/** Undefined for a provider that is not set up, or whose address or format is not known for certain. */
function providerOf(
  id: string,
  entry: ProviderEntry | undefined,
  logins: Logins,
  env: Environment,
): Provider | undefined {
  const builtIn = BUILT_IN[id];
  const vendor = PACKAGES[`${entry?.npm ?? builtIn?.npm}`];
  const isSetUp = entry || logins[id] || env[`${builtIn?.key}`];
  // The plugin behind a subscription login chooses its own address, and would take our headers there.
  if (!vendor || !isSetUp || logins[id]?.type === 'oauth') return undefined;
  const url = entry?.options?.baseURL || entry?.api || env[`${builtIn?.urlVariable}`] || builtIn?.url;
  if (!url) return builtIn && { vendor, login: 'key' };
  const base = url.replace(/\/+$/, '');
  if (base.includes('${') || !base.endsWith(VERSION_PATHS[vendor])) return undefined;
  return { vendor, baseUrl: base.slice(0, base.length - VERSION_PATHS[vendor].length), login: 'key' };
}

/** The project is `run --dir FOLDER`, or a folder given as the first argument. */
function projectOf({ args, cwd }: Invocation): string {
  const named = resolve(cwd, optionValue(args, '--dir') ?? (args[0] === 'run' ? '.' : (args[0] ?? '.')));
  return statSync(named, { throwIfNoEntry: false })?.isDirectory() ? named : cwd;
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

  const routed = Object.keys({ ...BUILT_IN, ...config.provider }).flatMap((id) => {
    const provider = providerOf(id, config.provider?.[id], logins, env);
    return provider ? [{ id, provider }] : [];
  });
  if (!routed.length)
    return bypass(
      'none of its providers is one that the gateway can relay',
      `set an API key for one of ${Object.keys(BUILT_IN).join(', ')}, or give a provider "npm" and "options.baseURL"`,
    );

  return {
    providers: routed.map(({ provider }) => provider),
    wire({ urlFor, gateway }) {
      const entries = routed.flatMap(({ id, provider }) => {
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
