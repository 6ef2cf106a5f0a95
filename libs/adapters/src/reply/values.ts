import { randomBytes } from 'node:crypto';
import type { CallReply } from '../adapter.ts';

/** A token count from a reply. Anything else counts as none, so that it cannot poison a total. */
export const count = (value: unknown): number =>
  Number.isSafeInteger(value) && (value as number) > 0 ? (value as number) : 0;

/** Adds the value if it is text. */
export const collect = (list: string[], value: unknown): void =>
  void (typeof value === 'string' && list.push(value));

export const newId = (prefix: string): string => `${prefix}_jev${randomBytes(12).toString('hex')}`;

export const wholeReply = (reply: object): CallReply => ({
  contentType: 'application/json',
  body: JSON.stringify(reply),
});

/** An event with a `type` is named after it; Claude Code ignores a stream without names. */
export function streamedReply(events: object[], ending = ''): CallReply {
  const frame = (event: object) =>
    `${'type' in event ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`;
  return { contentType: 'text/event-stream', body: events.map(frame).join('') + ending };
}
