import { once } from 'node:events';
import type { Readable } from 'node:stream';
import type { ReplySummary } from '@jev/adapters';
import type { RequestOutcome } from '../metering/metering.service.ts';
import type { Call } from './call.ts';
import { decodeStream } from './encodings.ts';
import { forClient, type HeaderMap } from './headers.ts';
import type { ProviderReply } from './provider.service.ts';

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
  return { status: reply.status, headers, body };
}

async function* watched(body: Readable, watch: DeliveryOptions['watch']): AsyncIterable<Buffer> {
  for await (const chunk of body) {
    try {
      yield chunk;
    } finally {
      watch?.(chunk);
    }
  }
}

/** Streams a reply to the client, no faster than the client reads it. */
export async function deliver(
  { response, signal }: Call,
  reply: ProviderReply,
  options: DeliveryOptions = {},
): Promise<Delivery> {
  const { watch, transform } = options;
  const headers = Object.assign(forClient(reply.headers), options.headers);
  if (transform) delete headers['content-length'];
  response.writeHead(reply.status, headers);
  // The first event may be minutes away, and clients time the wait for headers.
  if (!reply.body.readableLength) response.flushHeaders();
  try {
    const chunks = watched(reply.body, watch);
    for await (const chunk of transform ? transform(chunks) : chunks) {
      if (!response.write(chunk)) await once(response, 'drain', { signal });
    }
    response.end();
    return 'complete';
  } catch {
    const delivery = signal.aborted ? 'client_left' : 'provider_broke_off';
    // An orderly end would pass a cut reply off as whole. What has been written still goes out.
    response.socket?.destroySoon();
    return delivery;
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
