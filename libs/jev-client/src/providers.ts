import type { Settings } from '@jev/config';

export type ProviderName = Settings['jevProvider'];

/** Everything needed to reach Jev. */
export interface Endpoint {
  readonly provider: ProviderName;
  readonly url: string;
  readonly model: string;
  readonly apiKey?: string;
  /** The most options that one choice may have. */
  readonly maxOptions: number;
  readonly dollarsPerToken: number;
}

const HOSTED = { maxOptions: 255, dollarsPerToken: 0.042 / 1e6 };

export const PROVIDERS = {
  typesafe: {
    ...HOSTED,
    title: 'TypeSafe',
    base: 'https://api.typesafe.ai',
    model: 'jev-latest',
    keySetting: 'typesafeApiKey',
  },
  openrouter: {
    ...HOSTED,
    title: 'OpenRouter',
    base: 'https://openrouter.ai/api',
    model: 'jev-latest',
    keySetting: 'openrouterApiKey',
  },
  vercel: {
    ...HOSTED,
    title: 'Vercel AI Gateway',
    base: 'https://ai-gateway.vercel.sh/typesafe',
    model: 'typesafe-ai/jev',
    keySetting: 'vercelApiKey',
  },
  opencode: {
    ...HOSTED,
    title: 'OpenCode Zen',
    base: 'https://opencode.ai/zen',
    model: 'jev-1.13',
    keySetting: 'opencodeApiKey',
  },
  local: {
    title: 'your own endpoint',
    base: 'http://localhost:11434',
    model: 'nimble',
    keySetting: undefined,
    maxOptions: 26,
    dollarsPerToken: 0,
  },
} as const;

/** `address` is a base URL, or the whole URL of the endpoint. */
export function endpointAt(
  provider: ProviderName,
  given: { readonly address?: string; readonly model?: string; readonly apiKey?: string },
): Endpoint {
  const { base, model, maxOptions, dollarsPerToken } = PROVIDERS[provider];
  const address = (given.address ?? base).replace(/\/+$/, '');
  const url = /\/(systemone|decisions)$/.test(address)
    ? address
    : `${address.replace(/\/v1$/, '')}/v1/systemone`;
  return { provider, url, model: given.model ?? model, apiKey: given.apiKey, maxOptions, dollarsPerToken };
}

/**
 * Undefined without a key. A reseller's key is often in a shell for other work, so only the
 * provider that JEV_PROVIDER names is considered.
 */
export function endpointOf(settings: Settings): Endpoint | undefined {
  const provider = settings.jevProvider;
  const { keySetting } = PROVIDERS[provider];
  const apiKey = keySetting && settings[keySetting];
  if (keySetting && !apiKey) return undefined;
  const address = settings.jevUrl ?? (provider === 'typesafe' ? settings.typesafeBaseUrl : undefined);
  return endpointAt(provider, { address, apiKey, model: settings.jevModel });
}
