import { findSecrets, type Span } from './find-secrets.ts';
import { SECRET_NAME } from './shapes.ts';

const MASK = '[secret]';
const GAP = ' … ';

/** How far beyond a cut to look, so that a secret that the cut would split is still recognised. */
const MARGIN = 1024;

// Jev refuses a lone surrogate, which a cut through an emoji leaves behind.
const wellFormed = (text: string): string => text.replace(/\p{Surrogate}/gu, '');

function secretsAround(text: string, from: number, to: number): Span[] {
  const offset = Math.max(0, from - MARGIN);
  return findSecrets(text.slice(offset, to + MARGIN)).map(([start, end]) => [start + offset, end + offset]);
}

function maskPart(text: string, from: number, to: number, secrets = secretsAround(text, from, to)): string {
  let masked = '';
  let position = from;
  for (const [start, end] of secrets) {
    if (end <= position || start >= to) continue;
    if (start >= position || position === from) masked += text.slice(position, start) + MASK;
    position = end;
  }
  return wellFormed(masked + text.slice(position, to));
}

export const maskSecrets = (text: string): string => maskPart(text, 0, text.length);

/** The first `head` and last `tail` characters, masked before the cut. Its cost does not grow with the text. */
export function excerpt(text: string, head: number, tail = 0): string {
  if (text.length <= head + tail + GAP.length) return maskSecrets(text);
  if (!tail) return maskPart(text, 0, head) + GAP;
  // Where the margins meet, one search serves both ends.
  const secrets = text.length <= head + tail + 2 * MARGIN ? findSecrets(text) : undefined;
  return maskPart(text, 0, head, secrets) + GAP + maskPart(text, text.length - tail, text.length, secrets);
}

/** Cuts text that is masked already, so that it takes at most `size` characters inside a JSON string. */
export function clip(masked: string, size: number): string {
  let clipped = masked.slice(0, Math.max(0, size));
  for (let length; clipped && (length = JSON.stringify(clipped).length - 2) > size;)
    clipped = clipped.slice(0, Math.floor((clipped.length * size) / length));
  return wellFormed(clipped);
}

/** Masks every string. With `hasData`, keys are the user's too, and one such as `password` hides its value. */
export function maskJson(value: unknown, hasData = false): unknown {
  if (typeof value === 'string') return maskSecrets(value);
  if (Array.isArray(value)) return value.map((item) => maskJson(item, hasData));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [
      hasData && key.length > 16 ? maskSecrets(key) : wellFormed(key),
      hasData && typeof item === 'string' && SECRET_NAME.test(key) ? MASK : maskJson(item, hasData),
    ]),
  );
}
