import { Agent, EnvHttpProxyAgent, request } from 'undici';
import type { Post } from './client.ts';
import type { Endpoint } from './providers.ts';

// A model thinks for longer than the usual 4 seconds, and a new TLS handshake would be paid out of the deadline.
const OPTIONS = { keepAliveTimeout: 60_000 };

/** Quicker than `fetch`, and follows HTTPS_PROXY, except to the user's own endpoint. */
export function transportTo({ provider }: Endpoint): Post {
  const dispatcher = provider === 'local' ? new Agent(OPTIONS) : new EnvHttpProxyAgent(OPTIONS);
  return async (url, options) => {
    const { statusCode, headers, body } = await request(url, { ...options, dispatcher, method: 'POST' });
    return { status: statusCode, text: await body.text(), header: (name) => headers[name]?.toString() };
  };
}
