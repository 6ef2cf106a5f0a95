import type { Readable } from 'node:stream';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { EnvHttpProxyAgent, type Dispatcher } from 'undici';
import { Refusal } from '../ports/index.ts';
import type { Call } from './call.ts';
import type { HeaderMap } from './headers.ts';

export interface Outgoing {
  readonly path: string;
  readonly headers: HeaderMap;
  readonly body: Buffer | Readable | undefined;
}

export interface ProviderReply {
  readonly status: number;
  readonly headers: HeaderMap;
  readonly body: Readable;
}

/** Some hosts want a query, such as `?api-version=…`, on every request. */
const withQuery = (path: string, search: string): string =>
  path + (path.includes('?') ? search.replace('?', '&') : search);

function* drain(chunks: Buffer[]): Iterable<Buffer> {
  while (chunks.length) yield chunks.pop()!;
}

/** Given a buffer, undici would keep it until the reply has ended. */
const sentOnce = (headers: HeaderMap, body: Buffer) => ({
  headers: { ...headers, 'content-length': `${body.length}` },
  body: drain([body]) as unknown as Readable,
});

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
  async send(call: Call, { path, headers, body }: Outgoing): Promise<ProviderReply> {
    const { origin, host, pathname, search } = new URL(call.baseUrl);
    if (host === call.request.headers.host)
      throw new Refusal(508, 'The upstream is set to this gateway itself');
    // OpenAI's base URL stands for `/v1`, which some hosts spell differently.
    const rest = call.vendor === 'openai' ? path.replace(/^\/v1(?=[/?]|$)/, '') : path;
    const method = call.request.method as Dispatcher.HttpMethod;
    try {
      const target = { origin, path: pathname.replace(/\/$/, '') + withQuery(rest, search), method };
      const reply = await this.agent.request({
        ...target,
        ...(Buffer.isBuffer(body) ? sentOnce(headers, body) : { headers, body }),
        signal: call.signal,
      });
      return { status: reply.statusCode, headers: reply.headers, body: reply.body };
    } catch (error) {
      if (call.signal.aborted) throw error;
      const { code, message } = error as NodeJS.ErrnoException;
      throw new Refusal(502, `The gateway got no answer from ${origin}: ${code ?? message}`);
    }
  }

  async onApplicationShutdown(): Promise<void> {
    await this.agent.destroy();
  }
}
