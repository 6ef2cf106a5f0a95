import { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';

const SLICE_CHARS = 256 * 1024;

async function* slicesOf(text: string): AsyncGenerator<string> {
  yield '{"text":"';
  for (let from = 0; from < text.length; from += SLICE_CHARS) {
    // The halves of a character that is cut in two are escaped, and join up again when parsed.
    yield JSON.stringify(text.slice(from, from + SLICE_CHARS)).slice(1, -1);
    await setImmediate();
  }
  yield '"}';
}

/** `{"text": …}` as JSON. A long text is encoded a slice at a time, so that other streams run. */
export const textAnswer = (text: string | undefined): Readable | string =>
  text && text.length > SLICE_CHARS ? Readable.from(slicesOf(text)) : JSON.stringify({ text: text ?? null });
