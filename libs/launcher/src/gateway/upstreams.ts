import { SETTINGS, type Settings } from '@jev/config';

export type Vendor = 'anthropic' | 'openai' | 'gemini';

/** Base URLs as the vendors' SDKs take them: only OpenAI's includes the API's version. */
export const VENDOR_URLS: Record<Vendor, string> = {
  anthropic: SETTINGS.anthropicUrl.fallback,
  openai: 'https://api.openai.com/v1',
  gemini: SETTINGS.geminiUrl.fallback,
};

export const CHATGPT_URL = 'https://chatgpt.com/backend-api/codex';

/** Leaves out each vendor that serves itself. */
export type UpstreamUrls = Partial<Record<Vendor, string>>;

export function configuredUpstreams(settings: Settings): UpstreamUrls {
  const urls = { anthropic: settings.anthropicUrl, openai: settings.openaiUrl, gemini: settings.geminiUrl };
  return Object.fromEntries(
    Object.entries(urls).filter(([vendor, url]) => url && url !== VENDOR_URLS[vendor as Vendor]),
  );
}

const THIS_MACHINE = /\/\/(localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1?\])(?=:|$)/;

const originOf = (url: string): string => new URL(url).origin.replace(THIS_MACHINE, '//localhost');

/** Whether `url` leads to the gateway at `gatewayUrl`, under any spelling of loopback. */
export function isAddressOf(gatewayUrl: string, url: string): boolean {
  return (
    URL.canParse(url) &&
    originOf(url) === originOf(gatewayUrl) &&
    new URL(url).pathname.startsWith(new URL(gatewayUrl).pathname)
  );
}
