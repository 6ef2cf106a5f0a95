import type { Part } from '../support/mock-provider/index.ts';

/** What the model read in one request. Thinking is left out: the provider checks that itself. */
export type View = readonly Part[];

export const viewOf = (parts: readonly Part[]): View => parts.filter(({ kind }) => kind !== 'thinking');

/** The id that a stub gives for `recall`. */
export const recallIdOf = ({ kind, text }: Part): string | undefined =>
  kind === 'result' ? /^\[[^\n]* set aside[^\n]*"([\w-]+)"/.exec(text)?.[1] : undefined;

/** A result may newly be set aside, and its stub may later be cut down. */
const isNewStub = (before: Part, after: Part): boolean =>
  before.id === after.id && recallIdOf(after) !== undefined && after.text.length < before.text.length;

const quoted = (part?: Part): string =>
  part ? `${part.kind} ${JSON.stringify(part.text.slice(0, 70))}` : 'nothing';

/** Undefined if the later view starts with the earlier one, new stubs apart. */
export function differenceBetween(earlier: View, later: View): string | undefined {
  const at = earlier.findIndex((before, index) => {
    const after = later[index];
    return after?.kind !== before.kind || (after.text !== before.text && !isNewStub(before, after));
  });
  return at < 0 ? undefined : `part ${at} was ${quoted(earlier[at])} and is now ${quoted(later[at])}`;
}
