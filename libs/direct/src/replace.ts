import { relative } from 'node:path';
import { UserError } from '@jev/config/user-error';
import type { Change, Place } from '@jev/workspace';
import { readCandidates, type TextFile } from './candidates.ts';
import { lineByLineDiff } from './diff.ts';
import type { Replace } from './grammar.ts';
import { filesIn, NeedsAgent } from './scope.ts';
import { encode, isAscii, placesOf, readable } from './text.ts';

export interface Replacement {
  readonly changes: readonly Change[];
  readonly diff: string;
  readonly count: number;
}

const BEFORE_A_MODULE = /\b(from|import|require|use)[ (]+['"]?$/;

/** Why replacing at these places might not be what was meant. */
function doubtAbout(
  { from, to }: Replace,
  { text, encoding }: TextFile,
  places: number[],
): string | undefined {
  if (encoding === 'legacy') {
    // In GBK and Shift JIS a character's second byte can look like a letter.
    const touchesOtherBytes = (at: number) =>
      !isAscii(text.charAt(at - 1) + text.charAt(at + from.text.length));
    if (!isAscii(from.text) || (places.length && !isAscii(to)) || places.some(touchesOtherBytes))
      return 'is in an encoding other than UTF-8 or UTF-16';
  }
  const namesAModule = (at: number) => BEFORE_A_MODULE.test(text.slice(Math.max(0, at - 16), at));
  if (from.form === 'word' && places.some(namesAModule))
    return `imports ${from.text}, and changing a library takes more than its name`;
  return undefined;
}

function replaced(text: string, places: readonly number[], { from, to }: Replace): string {
  const starts = [0, ...places.map((at) => at + from.text.length)];
  return starts.map((start, index) => text.slice(start, places[index])).join(to);
}

/** Works out a replace, and writes nothing. */
export function planReplace(operation: Replace, place: Place, warn: (message: string) => void): Replacement {
  const { from, scope } = operation;
  const plan = { changes: [] as Change[], diff: '', count: 0 };
  const skip = (path: string, cause: string) =>
    warn(`${relative(place.root, path)} was not searched (${cause})`);
  for (const file of readCandidates(filesIn(place, scope), from.text, skip)) {
    const { bytes, mode, encoding } = file;
    const path = relative(place.root, file.path);
    const places = placesOf(from, file);
    const doubt = doubtAbout(operation, file, places);
    if (doubt) throw new NeedsAgent(`${path} ${doubt}`);
    if (!places.length) continue;
    if (!(mode & 0o222)) throw new UserError(`nothing was changed, as ${path} is read-only`);

    const after = { text: replaced(file.text, places, operation), encoding };
    plan.changes.push({ path, before: { bytes, mode }, after: { bytes: encode(after), mode } });
    plan.diff += lineByLineDiff(path, readable(file), readable(after));
    plan.count += places.length;
  }
  if (!plan.count) throw new NeedsAgent(`${JSON.stringify(from.text)} was not found`);
  return plan;
}
