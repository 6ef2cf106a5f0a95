import type { ServerResponse } from 'node:http';
import type { ReplySummary } from '@jev/adapters';
import type { RequestOutcome } from '../metering/metering.service.ts';
import type { ProviderReply } from './arrival.ts';
import { hasLeft, type Call } from './call.ts';
import { decodeStream } from './encodings.ts';
import { forClient, type HeaderMap } from './headers.ts';

export type Delivery = 'complete' | 'client_left' | 'provider_broke_off';

export interface DeliveryOptions {
  readonly headers?: HeaderMap;
  /** Sees each chunk as the provider sent it, once the client has been given it. */
  readonly watch?: (chunk: Buffer) => void;
  readonly transform?: (chunks: AsyncIterable<Buffer>) => AsyncIterable<Buffer>;
}

/** A provider may compress a reply although we asked it not to, and we have to read it. */
export function decoded(reply: ProviderReply): ProviderReply {
  const body = decodeStream(reply.body, reply.headers['content-encoding']);
  if (!body) return reply;
  const { 'content-encoding': _encoding, 'content-length': _length, ...headers } = reply.headers;
  return { ...reply, headers, body, isSilent: true };
}

/** Reading a chunk is put off until it is on its way to the client. */
class Watcher {
  readonly #unseen: Buffer[] = [];

  constructor(private readonly watch: DeliveryOptions['watch']) {}

  async *over(body: ProviderReply['body']): AsyncIterable<Buffer> {
    for await (const chunk of body) {
      this.#unseen.push(chunk);
      yield chunk;
      process.nextTick(this.catchUp);
    }
  }

  readonly catchUp = (): void => {
    for (const chunk of this.#unseen.splice(0)) this.watch?.(chunk);
  };
}

/** Also resolves when the client leaves. */
const drained = (response: ServerResponse): Promise<void> =>
  new Promise((resolve) => {
    const done = () => {
      response.off('drain', done).off('close', done);
      resolve();
    };
    response.on('drain', done).on('close', done);
  });

/** Streams a reply to the client, no faster than the client reads it. */
export async function deliver(
  { response }: Call,
  reply: ProviderReply,
  { headers: added, watch, transform }: DeliveryOptions = {},
): Promise<Delivery> {
  const headers = Object.assign(forClient(reply.headers), added);
  if (transform) delete headers['content-length'];
  response.writeHead(reply.status, headers);
  // The first event may be minutes away, and clients time the wait for headers.
  if (reply.isSilent) response.flushHeaders();
  const watcher = new Watcher(watch);
  try {
    const chunks = watcher.over(reply.body);
    for await (const chunk of transform ? transform(chunks) : chunks) {
      if (!response.write(chunk) && !hasLeft(response)) await drained(response);
      if (hasLeft(response)) return 'client_left';
    }
    response.end();
    return 'complete';
  } catch {
    if (hasLeft(response)) return 'client_left';
    // An orderly end would pass a cut reply off as whole. What has been written still goes out.
    response.socket?.destroySoon();
    return 'provider_broke_off';
  } finally {
    watcher.catchUp();
  }
}

export function outcomeOf(
  status: number,
  delivery: Delivery,
  { error, hasEnded }: Partial<ReplySummary> = {},
): RequestOutcome {
  if (status >= 400) return 'provider_error';
  if (error) return 'stream_error';
  if (hasEnded || delivery === 'complete') return 'ok';
  return delivery === 'client_left' ? delivery : 'stream_error';
}
