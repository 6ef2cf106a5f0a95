import { randomBytes } from 'node:crypto';
import type { ThreadId } from '@jev/conversation';
import type { Retention } from './ledger.ts';

/** Raised when stored data changes in a way that older releases would misread. */
export const FORMAT = 1;

/** A thread used this recently is kept, whatever the retention and the size cap. */
export const IN_USE_MS = 6 * 3_600_000;

/** A thread's time of last use is stored at most this often. */
export const TOUCH_MS = 60_000;

/** A name as one part of a key: ASCII, and free of `/` and `#`. The Buffer replaces lone surrogates. */
export const segment = (name: string): string =>
  /^[\w-]*$/.test(name) ? name : encodeURIComponent(Buffer.from(name).toString());

export const threadKey = ({ owner, root }: ThreadId): string => `${segment(owner)}/${segment(root)}`;

/** Holds an owner's pinned texts as a thread would, but is never swept. */
export const pinKey = (owner: string): string => `${segment(owner)}/#pinned`;

/** Names a table or a feed. */
export const scopedKey = (name: string, owner?: string): string =>
  `${owner === undefined ? '#shared' : segment(owner)}/${segment(name)}`;

export const ownerOf = (key: string): string => key.slice(0, key.indexOf('/'));

export const TAG_LENGTH = 8;
let lastTag = randomBytes(6).readUIntBE(0, 5) + 36 ** (TAG_LENGTH - 1);

/** Tells a log from an earlier one of the same name. It need only differ, so it counts from a random start. */
export const newTag = (): string => (++lastTag).toString(36);

/** A cursor is how many items were read, and a tag by which the log is known again. */
export const cursorAt = (count: number, tag: string): string => `${count}:${tag}`;

export function parseCursor(cursor = '0:'): { count: number; tag: string } {
  const [count, tag = ''] = cursor.split(':');
  return { count: Number(count), tag };
}

/** Threads last used at or before this time may go. */
export function sweepCutoff({ idleMs, maxBytes }: Retention, now: number, bytes: number): number {
  return now - (bytes > maxBytes ? IN_USE_MS : Math.max(idleMs, IN_USE_MS));
}
