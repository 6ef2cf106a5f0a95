import { Pacer } from '@jev/timing';
import type { Replies } from '../format.ts';
import { Json } from '../json/json.ts';
import { Patch } from '../json/patch.ts';
import { scanValue } from '../json/scan.ts';
import { isWholeReply, LARGEST_EVENT } from './reader.ts';

const NEWLINE = 0x0a;

async function raise(replies: Replies, bytes: Buffer, origin: number, tokens: number): Promise<Buffer> {
  const json = bytes.subarray(origin);
  const node = await scanValue(json, new Pacer()).catch(() => undefined);
  if (!node) return bytes;
  const value = new Json(json, node, origin);
  const patch = new Patch();
  for (const each of (value.isArray ? value.items() : [value]).flatMap(replies.inputCounts)) {
    if (/^\d+$/.test(each.source())) patch.replace(each, String(Number(each.source()) + tokens));
  }
  return patch.apply(bytes);
}

async function raiseLines(replies: Replies, bytes: Buffer, tokens: number): Promise<Buffer> {
  const lines: Buffer[] = [];
  for (let start = 0; start < bytes.length;) {
    const line = bytes.subarray(start, bytes.indexOf(NEWLINE, start) + 1 || bytes.length);
    start += line.length;
    const mayCount = line.toString('latin1', 0, 5) === 'data:' && line.includes('"usage');
    lines.push(mayCount ? await raise(replies, line, 5, tokens) : line);
  }
  return Buffer.concat(lines);
}

/** Passes each line of a stream on as soon as it is complete, and a whole reply at its end. */
export async function* addInputTokens(
  replies: Replies,
  reply: AsyncIterable<Buffer>,
  tokens: number,
): AsyncIterable<Buffer> {
  let held: Buffer[] = [];
  let heldBytes = 0;
  let isWhole: boolean | undefined;
  for await (const chunk of reply) {
    if (isWhole === undefined && chunk.toString('latin1').trim())
      isWhole = isWholeReply(chunk.toString('latin1'));
    const lineEnd = isWhole ? 0 : chunk.lastIndexOf(NEWLINE) + 1;
    const ready = (heldBytes += chunk.length) > LARGEST_EVENT ? chunk.length : lineEnd;
    if (ready) {
      yield await raiseLines(replies, Buffer.concat([...held, chunk.subarray(0, ready)]), tokens);
      [held, heldBytes] = [[], 0];
    }
    held.push(chunk.subarray(ready));
  }
  const rest = Buffer.concat(held);
  yield isWhole ? await raise(replies, rest, 0, tokens) : await raiseLines(replies, rest, tokens);
}
