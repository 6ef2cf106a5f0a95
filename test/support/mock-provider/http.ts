import type { IncomingMessage, ServerResponse } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { brotliDecompressSync, gunzipSync, inflateSync } from 'node:zlib';
import { decompress } from 'fzstd';
import { sleep } from '../wait.ts';
import type { Json, RawAnswer, RecordedRequest } from './types.ts';

const DECODERS: Record<string, (bytes: Buffer) => Uint8Array> = {
  identity: (bytes) => bytes,
  gzip: gunzipSync,
  deflate: inflateSync,
  br: brotliDecompressSync,
  zstd: decompress,
};

function parse(bytes: Buffer, encoding = 'identity'): Json {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(DECODERS[encoding]!(bytes)));
  } catch {
    return undefined;
  }
}

export async function receive(incoming: IncomingMessage, response: ServerResponse): Promise<RecordedRequest> {
  const { method = '', url: path = '', headers } = incoming;
  const bytes = await buffer(incoming);
  const request = {
    method,
    path,
    headers,
    bytes,
    body: parse(bytes, headers['content-encoding']),
    wasAborted: false,
  };
  response.on('close', () => (request.wasAborted = !response.writableFinished));
  return request;
}

export function sendRaw(answer: RawAnswer, response: ServerResponse, request: RecordedRequest): unknown {
  if (typeof answer === 'function') return answer(response, request);
  const { status, headers, body = '' } = answer;
  if (typeof body === 'string' || Buffer.isBuffer(body)) return response.writeHead(status, headers).end(body);
  return response
    .writeHead(status, { 'content-type': 'application/json', ...headers })
    .end(JSON.stringify(body));
}

export const streamOf =
  (events: readonly string[], gapMs = 0): RawAnswer =>
  async (response) => {
    response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-cache' });
    for (const [i, event] of events.entries()) {
      if (i && gapMs) await sleep(gapMs);
      if (response.destroyed) return;
      response.write(event);
    }
    response.end();
  };
