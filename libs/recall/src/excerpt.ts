import { UserError } from '@jev/config/user-error';
import { linesBetween } from './lines.ts';
import { search } from './search.ts';

/** Which part of an original is wanted. Models fill unused arguments with 0 or "", so those count as absent. */
export interface Selection {
  /** Counted from 1. */
  readonly from_line?: number | undefined;
  /** Included. */
  readonly to_line?: number | undefined;
  /** Plain text, found in any letter case. */
  readonly search?: string | undefined;
}

/**
 * The original, a range of its lines byte for byte, or the numbered lines in that range that match.
 * It comes in parts, none of which takes long.
 */
export function excerptInParts(original: string, selection: Selection): Iterable<string> {
  const from = selection.from_line || 1;
  const to = selection.to_line || Infinity;
  if (to < from) throw new UserError(`Line ${to} comes before line ${from}.`);
  const range = linesBetween(original, from, to);
  return selection.search ? search(range, selection.search, from) : range;
}

export const excerpt = (original: string, selection: Selection): string =>
  [...excerptInParts(original, selection)].join('');
