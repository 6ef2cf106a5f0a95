import type { Environment } from '../gateway/background.ts';
import type { Vendor } from '../gateway/upstreams.ts';
import type { Provider } from './agent.ts';
import type { Brand, Logins, OpencodeConfig, ProviderEntry } from './opencode-config.ts';

/** The SDK packages whose wire format the gateway reads. */
const PACKAGES: Record<string, Vendor | undefined> = {
  '@ai-sdk/anthropic': 'anthropic',
  '@ai-sdk/google': 'gemini',
  '@ai-sdk/openai': 'openai',
  '@ai-sdk/openai-compatible': 'openai',
  '@openrouter/ai-sdk-provider': 'openai',
};

/** opencode's base URLs end in the API's version, where the vendors' own SDKs add it. */
export const VERSION_PATHS: Record<Vendor, string> = { anthropic: '/v1', gemini: '/v1beta', openai: '' };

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
  // Our base URL would also replace the addresses that single models have.
  if (!entry?.options?.baseURL && Object.values(entry?.models ?? {}).some((model) => model?.provider?.api))
    return undefined;
  const url = entry?.options?.baseURL || entry?.api || env[`${builtIn?.urlVariable}`] || builtIn?.url;
  // Under another vendor's SDK, the default address would take the key to that vendor.
  if (!url) return vendor === PACKAGES[`${builtIn?.npm}`] ? { vendor, login: 'key' } : undefined;
  const base = url.replace(/\/+$/, '');
  if (base.includes('${') || !base.endsWith(VERSION_PATHS[vendor])) return undefined;
  return { vendor, baseUrl: base.slice(0, base.length - VERSION_PATHS[vendor].length), login: 'key' };
}

/** Kilo's own service. An organisation's models, and a token that names a host, come from other addresses. */
function kiloService(
  { options }: ProviderEntry,
  { kilo: login }: Logins,
  env: Environment,
): Provider | undefined {
  const token = env.KILO_API_KEY ?? options?.apiKey ?? login?.access ?? login?.key;
  const isElsewhere =
    options?.baseURL || options?.kilocodeOrganizationId || login?.accountId || env.KILO_ORG_ID;
  if (!token || token.includes('://') || isElsewhere) return undefined;
  return {
    vendor: 'openai',
    baseUrl: `${env.KILO_API_URL || 'https://api.kilo.ai'}/api/openrouter`,
    login: 'key',
  };
}

/** The providers that can go through the gateway, by id. */
export function relayedProviders(
  brand: Brand,
  config: OpencodeConfig,
  logins: Logins,
  env: Environment,
): Map<string, Provider> {
  const found = Object.keys({ ...BUILT_IN, ...config.provider }).map((id) => [
    id,
    providerOf(id, config.provider?.[id], logins, env),
  ]);
  if (brand === 'kilo') found.push(['kilo', kiloService(config.provider?.kilo ?? {}, logins, env)]);
  return new Map(found.filter(([, provider]) => provider) as [string, Provider][]);
}
