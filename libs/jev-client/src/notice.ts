import { SETTINGS, type Settings } from '@jev/config';
import { endpointOf, PROVIDERS, type Endpoint, type ProviderName } from './providers.ts';

/** An endpoint without its key, fit to be announced and logged. */
export interface Recipient {
  readonly provider: string;
  readonly host: string;
}

export const recipientOf = ({ provider, url }: Endpoint): Recipient => ({
  provider,
  host: new URL(url).host,
});

export const WHAT_IS_SENT =
  'excerpts of prompts, replies, tool calls and results, and the names and descriptions of tools and skills, with recognised secrets masked';

export const WHAT_IS_OFF =
  'tool steering by Jev and skill suggestion are off, and compaction ranks results locally. Team rules still apply';

export const sendingNotice = ({ provider, host }: Recipient): string =>
  `Jev is on. Sent to ${PROVIDERS[provider as ProviderName].title} (${host}): ${WHAT_IS_SENT}.`;

/** One line on what these settings send to whom, or on what is off. */
export function jevNotice(settings: Settings): string {
  const endpoint = endpointOf(settings);
  if (endpoint) return sendingNotice(recipientOf(endpoint));
  const { variable } = SETTINGS[PROVIDERS[settings.jevProvider].keySetting!];
  return `No Jev key (${variable}), so ${WHAT_IS_OFF}, and nothing goes anywhere but your model provider. "jev setup" adds a key.`;
}
