import { StringDecoder } from 'node:string_decoder';
import { digest, proseMark } from '@jev/conversation';
import { createParser } from 'eventsource-parser';
import type { ReplyReader, ReplySummary } from '../adapter.ts';
import type { Replies, ReplyNotes } from '../format.ts';

/** One event or whole reply larger than this goes unread; it is still relayed. */
export const LARGEST_EVENT = 64 * 1024 * 1024;

/** By the first character, since the ChatGPT backend streams without a content type. */
export const isWholeReply = (start: string): boolean => /^\s*[{[]/.test(start);

export class Reader implements ReplyReader {
  readonly #notes: ReplyNotes = { prose: '', signatures: [], calls: [] };
  readonly #decoder = new StringDecoder();
  readonly #events = createParser({ onEvent: ({ event = '', data }) => this.#onEvent(event, data) });
  #isWhole: boolean | undefined;
  #whole = '';
  #unreadBytes = 0;

  constructor(private readonly replies: Replies) {}

  push(chunk: Buffer): void {
    if ((this.#unreadBytes += chunk.length) > LARGEST_EVENT) return;
    const text = this.#decoder.write(chunk);
    if (this.#isWhole === undefined && !text.trim()) return;
    if ((this.#isWhole ??= isWholeReply(text))) this.#whole += text;
    else this.#events.feed(text);
  }

  end(): ReplySummary {
    if (this.#isWhole) this.#note(this.#whole);
    else this.#events.feed('\n\n');
    const { usage, error, hasEnded, signatures, calls, prose } = this.#notes;
    const marks = [
      ...signatures.filter(Boolean).map((signature) => digest(signature)),
      calls[0] ?? proseMark(prose),
    ];
    return { usage, error, hasEnded, marks: [...new Set(marks)] };
  }

  #onEvent(name: string, data: string): void {
    this.#unreadBytes = 0;
    if (!this.replies.ignoredEvents?.has(name)) this.#note(data);
  }

  #note(json: string): void {
    try {
      for (const event of [JSON.parse(json)].flat()) this.replies.note(event as never, this.#notes);
    } catch {
      // `[DONE]`, a cut-off event, or a shape that we do not know: the client has it as it came.
    }
  }
}
