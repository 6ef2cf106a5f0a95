import { findSecrets } from './find-secrets.ts';
import { SECRET_NAME } from './shapes.ts';

const MASK = '[secret]';
const GAP = ' … ';

/** How far beyond a cut to look, so that a secret that the cut would split is still recognised. */
const MARGIN = 1024;

// Jev refuses a lone surrogate, which a cut through an emoji leaves behind.
const wellFormed = (text: string): string => text.replace(/\p{Surrogate}/gu, '');

function maskPart(text: string, from: number, to: number): string {
  const offset = Math.max(0, from - MARGIN);
  let masked = '';
  let position = from;
  for (const span of findSecrets(text.slice(offset, to + MARGIN))) {
    const [start, end] = [span[0] + offset, span[1] + offset];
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
  return maskPart(text, 0, head) + GAP + (tail > 0 ? maskPart(text, text.length - tail, text.length) : '');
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
