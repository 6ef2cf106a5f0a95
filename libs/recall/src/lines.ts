import { UserError } from '@jev/config/user-error';

const CHUNK_CHARS = 32_000;

/** Passes up to `count` lines, and says how many there were. A last line needs no line end. */
export function skipLines(text: string, count: number, index = 0): { index: number; lines: number } {
  let lines = 0;
  for (; lines < count && index < text.length; lines++) index = text.indexOf('\n', index) + 1 || text.length;
  return { index, lines };
}

/** Lines `from` to `to`, in chunks of whole lines. A chunk that lies before them comes as an empty one. */
export function* linesBetween(text: string, from: number, to: number): Generator<string> {
  let passed = 0;
  for (let start = 0; start < text.length && passed < to;) {
    const chunk = text.slice(start, text.indexOf('\n', start + CHUNK_CHARS) + 1 || text.length);
    start += chunk.length;
    const before = skipLines(chunk, from - 1 - passed);
    const within = skipLines(chunk, to - passed - before.lines, before.index);
    passed += before.lines + within.lines;
    yield chunk.slice(before.index, within.index);
  }
  if (from > 1 && passed < from) throw new UserError(`The original ends at line ${Math.max(1, passed)}.`);
}
