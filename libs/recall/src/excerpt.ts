import { UserError } from '@jev/config/user-error';
import { skipLines } from './pages.ts';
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

/** The original, a range of its lines byte for byte, or the numbered lines in that range that match. */
export function excerpt(original: string, selection: Selection = {}): string {
  const from = selection.from_line || 1;
  const to = selection.to_line || Infinity;
  if (to < from) throw new UserError(`Line ${to} comes before line ${from}.`);
  const start = skipLines(original, from - 1);
  if (from > 1 && start === original.length) {
    const count = original.replace(/\n$/, '').split('\n').length;
    throw new UserError(`The original ends at line ${count}.`);
  }
  const range = original.slice(
    start,
    to === Infinity ? undefined : skipLines(original, to - from + 1, start),
  );
  if (!selection.search) return range;
  return search(range, selection.search, from) || `No line holds ${JSON.stringify(selection.search)}.`;
}
