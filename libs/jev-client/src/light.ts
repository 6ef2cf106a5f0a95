// The client alone, for the public library and one-off commands: no queue, metrics or settings.
import { JevClient, type Post } from './client.ts';
import { endpointAt, type Endpoint } from './providers.ts';

export { JevClient, type AskOptions, type Priority } from './client.ts';
export { isOutage, JevError, type JevFailure } from './errors.ts';
export * from './providers.ts';
export * from './wire.ts';

export interface JevOptions {
  readonly apiKey?: string;
  readonly model?: string;
  /** A base URL, or the whole URL of the endpoint. TypeSafe's by default. */
  readonly baseUrl?: string;
  readonly fetch?: typeof fetch;
}

const overFetch =
  (send: typeof fetch): Post =>
  async (url, request) => {
    // A redirect would carry the text to a host that the user never named.
    const reply = await send(url, { ...request, method: 'POST', redirect: 'manual' });
    const header = (name: string) => reply.headers?.get(name) ?? undefined;
    return { status: reply.status, text: await reply.text(), header };
  };

export const jevClientAt = (endpoint: Endpoint, send: typeof fetch = fetch): JevClient =>
  new JevClient(endpoint, overFetch(send));

export const createJevClient = ({ apiKey, model, baseUrl, fetch }: JevOptions): JevClient =>
  jevClientAt(endpointAt('typesafe', { apiKey, model, address: baseUrl }), fetch);
