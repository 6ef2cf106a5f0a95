import { BACKSLASH, NotUnderstood, QUOTE } from './node.ts';

const LITERAL = /^(?:true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?)/;
const LONGEST_TOKEN = 4096;
/** Below this a loop beats the call into native code. */
const SHORT_RUN = 48;

export function skipSpace(bytes: Buffer, from: number): number {
  let at = from;
  while (bytes[at] === 0x20 || bytes[at] === 0x0a || bytes[at] === 0x0d || bytes[at] === 0x09) at++;
  return at;
}

/** From inside a string to its closing quote. Once past `limit` it gives up, at a place to resume from. */
export function seekQuote(bytes: Buffer, from: number, limit: number): number {
  let at = from;
  while (at < limit) {
    const runEnd = at + SHORT_RUN;
    while (at < runEnd) {
      const byte = bytes[at];
      if (byte === QUOTE) return at;
      at += byte === BACKSLASH ? 2 : 1;
    }
    const quote = bytes.indexOf(QUOTE, at);
    if (quote < 0) throw new NotUnderstood('A string never ends');
    // Backslashes before the quote are walked again, since only their number tells what it is.
    const jumpedFrom = at;
    for (at = quote; at > jumpedFrom && bytes[at - 1] === BACKSLASH;) at--;
    at += (quote - at) & ~1;
  }
  return at;
}

export function literalEnd(bytes: Buffer, start: number): number {
  let end = start;
  while (end - start < LONGEST_TOKEN && isLiteralByte(bytes[end] ?? 0)) end++;
  const literal = LITERAL.exec(bytes.toString('latin1', start, end));
  if (!literal) throw new NotUnderstood(`No JSON value at byte ${start}`);
  return start + literal[0].length;
}

const isLiteralByte = (byte: number): boolean =>
  (byte >= 0x61 && byte <= 0x7a) || (byte >= 0x2d && byte <= 0x39) || byte === 0x2b || byte === 0x45;

export function decodeString(bytes: Buffer, start: number, end: number): string {
  const text = bytes.toString('utf8', start + 1, end - 1);
  if (!text.includes('\\')) return text;
  try {
    return JSON.parse(`"${text}"`) as string;
  } catch {
    throw new NotUnderstood(`A bad escape in the string at byte ${start}`);
  }
}

export function expect(bytes: Buffer, at: number, byte: number): void {
  if (bytes[at] !== byte) throw new NotUnderstood(`Expected ${String.fromCharCode(byte)} at byte ${at}`);
}

/** The end of the member name that starts here. */
export function keyEnd(bytes: Buffer, start: number): number {
  expect(bytes, start, QUOTE);
  const quote = seekQuote(bytes, start + 1, Infinity);
  return quote + 1;
}
