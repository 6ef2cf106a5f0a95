// Replaying hundreds of edits gives the same bytes each time, so the start of the edited history is kept.
import { isFromModel, type Changes, type Conversation, type Edit, type PlacedEdit } from '@jev/conversation';
import { SOURCE, type SourcedBlock } from './blocks.ts';

/** Clients move their cache markers within this many of the newest steps. */
const UNSETTLED_STEPS = 3;
/** Rendering this many steps' hints costs less than keeping another copy of the history. */
const STEPS_PER_RENEWAL = 8;

/** A place in a history, at the start of a step's input, before which nothing is expected to change. */
export interface Boundary {
  readonly step: number;
  readonly index: number;
  /** A later request that shares this block shares all before it. */
  readonly block: SourcedBlock;
  /** Those of earlier steps. */
  readonly edits: readonly PlacedEdit[];
}

export interface Rendered extends Boundary {
  /** What else the bytes depended on. */
  readonly conditions: string;
  /** The edited history field, from its first byte to the boundary. */
  readonly bytes: Buffer;
}

const staysInItsStep = ({ kind }: Edit): boolean => kind === 'hint';

export const isWorthRenewing = (rendered: Rendered | undefined, { steps }: Conversation): boolean =>
  !rendered || steps.length - UNSETTLED_STEPS >= rendered.step + STEPS_PER_RENEWAL;

export function boundaryOf({ steps, blocks }: Conversation, { edits }: Changes): Boundary | undefined {
  const step = steps.length - UNSETTLED_STEPS;
  const settled = edits.findLastIndex((placed) => placed.step < step) + 1;
  if (!settled || !edits.slice(settled).every(({ edit }) => staysInItsStep(edit))) return undefined;
  let index = steps[step - 1]!.end;
  while (isFromModel(blocks[index]!)) index++;
  const [before, block] = blocks.slice(index - 1, index + 1) as [SourcedBlock, SourcedBlock];
  const startsEntry = before[SOURCE].entry < block[SOURCE].entry;
  return startsEntry ? { step, index, block, edits: edits.slice(0, settled) } : undefined;
}

export const conditionsAt = ({ index }: Boundary, { breakpoints }: Changes, settings: string): string =>
  settings + JSON.stringify(breakpoints?.filter(({ part, block }) => part === 'history' && block < index));

export function stillHolds(
  rendered: Rendered,
  { blocks }: Conversation,
  changes: Changes,
  settings: string,
): boolean {
  const isKept = (placed: PlacedEdit, at: number) =>
    placed === changes.edits[at] ||
    (placed.edit === changes.edits[at]?.edit && placed.step === changes.edits[at].step);
  return (
    blocks[rendered.index] === rendered.block &&
    rendered.conditions === conditionsAt(rendered, changes, settings) &&
    rendered.edits.every(isKept) &&
    changes.edits
      .slice(rendered.edits.length)
      .every(({ step, edit }) => step >= rendered.step && staysInItsStep(edit))
  );
}
