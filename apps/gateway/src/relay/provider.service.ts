import type { Readable } from 'node:stream';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { EnvHttpProxyAgent, type Dispatcher } from 'undici';
import { Refusal } from '../ports/index.ts';
import { Arrival, type ProviderReply } from './arrival.ts';
import { hasLeft, type Call } from './call.ts';
import type { HeaderMap } from './headers.ts';

export interface Outgoing {
  readonly path: string;
  readonly headers: HeaderMap;
  readonly body: Buffer | Readable | undefined;
}

/** Some hosts want a query, such as `?api-version=…`, on every request. */
const withQuery = (path: string, search: string): string =>
  path + (path.includes('?') ? search.replace('?', '&') : search);

/** The connections to providers. */
@Injectable()
export class ProviderService implements OnApplicationShutdown {
  // A model may think for many minutes without a byte; how long to wait is the client's to decide.
  private readonly agent = new EnvHttpProxyAgent({
    headersTimeout: 0,
    bodyTimeout: 0,
    keepAliveTimeout: 30_000,
  });

  /** Resolves with the reply's headers. The client's leaving aborts it, before or after. */
  async send(
    { request, response, baseUrl, vendor }: Call,
    { path, headers, body }: Outgoing,
  ): Promise<ProviderReply> {
    const { origin, host, pathname, search } = new URL(baseUrl);
    if (host === request.headers.host) throw new Refusal(508, 'The upstream is set to this gateway itself');
    // OpenAI's base URL stands for `/v1`, which some hosts spell differently.
    const rest = vendor === 'openai' ? path.replace(/^\/v1(?=[/?]|$)/, '') : path;
    const arrival = new Arrival();
    if (hasLeft(response)) arrival.abandon();
    response.once('close', () => arrival.abandon());
    const isWhole = Buffer.isBuffer(body);
    this.agent.dispatch(
      {
        origin,
        path: pathname.replace(/\/$/, '') + withQuery(rest, search),
        method: request.method as Dispatcher.HttpMethod,
        headers: isWhole ? Object.assign(headers, { 'content-length': `${body.length}` }) : headers,
        body: isWhole ? (arrival.upload([body]) as unknown as Readable) : body,
      },
      arrival,
    );
    try {
      return await arrival.reply();
    } catch (error) {
      if (hasLeft(response)) throw error;
      const { code, message } = error as NodeJS.ErrnoException;
      throw new Refusal(502, `The gateway got no answer from ${origin}: ${code ?? message}`);
    }
  }

  async onApplicationShutdown(): Promise<void> {
    await this.agent.destroy();
  }
}
