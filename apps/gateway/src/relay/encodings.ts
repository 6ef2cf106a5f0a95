import { pipeline, type Readable, type Transform } from 'node:stream';
import { createBrotliDecompress, createUnzip } from 'node:zlib';
import { Pacer } from '@jev/timing';
import { Decompress } from 'fzstd';
import { Refusal } from '../ports/index.ts';
import { MAX_BODY_BYTES, tooLarge, type Seat } from './limits.ts';

const ZLIB = new Map<unknown, () => Transform>([
  ['gzip', createUnzip],
  ['deflate', createUnzip],
  ['br', createBrotliDecompress],
]);
/** A zstd block of 128 KiB can take just four bytes, so input goes in by small slices. */
const ZSTD_SLICE = 512;

/** Undefined for an encoding that Node cannot stream. */
export function decodeStream(
  body: Iterable<Buffer> | AsyncIterable<Buffer>,
  encoding: unknown,
): Readable | undefined {
  const decoder = ZLIB.get(encoding)?.();
  return decoder && pipeline(body, decoder, () => {});
}

/** Node 20 has no zstd, which Codex sends on a ChatGPT login. */
async function* unzstd(body: Buffer): AsyncIterable<Uint8Array> {
  const blocks: Uint8Array[] = [];
  const decoder = new Decompress((block) => blocks.push(block));
  const pacer = new Pacer();
  for (let at = 0; at < body.length; at += ZSTD_SLICE) {
    decoder.push(body.subarray(at, at + ZSTD_SLICE), at + ZSTD_SLICE >= body.length);
    if (blocks.length) yield* blocks.splice(0);
    if (pacer.isDue) await pacer.pause();
  }
}

/** Undefined when the body cannot be decoded, which is then the provider's to say. */
export async function decodeBody(
  body: Buffer,
  header: string | undefined,
  seat: Seat,
): Promise<Buffer | undefined> {
  const encoding = header?.toLowerCase() ?? 'identity';
  if (encoding === 'identity') return body;
  const decoded = encoding === 'zstd' ? unzstd(body) : decodeStream([body], encoding);
  if (!decoded) return undefined;
  const chunks: Uint8Array[] = [];
  let length = 0;
  try {
    for await (const chunk of decoded as AsyncIterable<Uint8Array>) {
      if ((length += chunk.length) > MAX_BODY_BYTES) throw tooLarge('once decompressed');
      seat.hold(chunk.length);
      chunks.push(chunk);
    }
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return undefined;
  }
  return Buffer.concat(chunks);
}
