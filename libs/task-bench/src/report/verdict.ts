import { change, dollars, plural } from '@jev/insights/wording';
import { ratioOf, type Ratio } from '@jev/stats';
import type { Arm, Run } from '../results.ts';

export type Pair = Readonly<Record<Arm, Run>>;

export interface Verdict {
  readonly kind: keyof typeof TITLES;
  readonly title: string;
  readonly reason: string;
  /** Cost with the gateway over cost without it, with its 95% interval. */
  readonly costRatio?: Ratio;
}

const TITLES = {
  saves: 'Saves money',
  costs_more: 'Costs more',
  costs_more_but_solved_more: 'Costs more, but solved more',
  cheaper_but_solved_less: 'Cheaper, but solved less: not a saving',
  solved_less: 'Solved less, and no cheaper',
  no_difference: 'No difference in cost',
  nothing_solved: 'Nothing was solved, so there is nothing to compare',
  too_few_runs: 'Too few runs to tell',
};

const LEAST_PAIRS = 3;
/** A cost within this share of the other counts as the same. */
const NEGLIGIBLE = 0.02;

export const solvedIn = (pairs: readonly Pair[], arm: Arm): number =>
  pairs.filter((pair) => pair[arm].isSolved).length;
const costOf = (pairs: readonly Pair[], arm: Arm): number =>
  pairs.reduce((sum, pair) => sum + pair[arm].dollars, 0);

/** A pair's runs share a task and an hour, so their ratio cancels both. Against a constant, Welch's test is the paired one. */
function costRatioOf(pairs: readonly Pair[]): Ratio | undefined {
  const ratios = pairs.map(({ on, off }) => on.dollars / off.dollars);
  return pairs.length >= LEAST_PAIRS && ratios.every(Number.isFinite) ? ratioOf(ratios, [1, 1]) : undefined;
}

function kindOf(pairs: readonly Pair[], ratio: Ratio | undefined, hasLosses: boolean): Verdict['kind'] {
  const [on, off] = [solvedIn(pairs, 'on'), solvedIn(pairs, 'off')];
  const isCheaper = costOf(pairs, 'on') < costOf(pairs, 'off');
  if (hasLosses) return isCheaper ? 'cheaper_but_solved_less' : 'solved_less';
  if (pairs.length && !on) return 'nothing_solved';
  if (!ratio) return 'too_few_runs';
  if (ratio.low > 1 - NEGLIGIBLE && ratio.high < 1 + NEGLIGIBLE) return 'no_difference';
  // Many cheap tasks can outvote one dear one, so the total has to agree.
  if (ratio.high < 1 && isCheaper) return 'saves';
  if (ratio.low > 1 && !isCheaper) return on > off ? 'costs_more_but_solved_more' : 'costs_more';
  return 'too_few_runs';
}

function reasonOf(pairs: readonly Pair[], ratio: Ratio | undefined): string {
  const arm = (name: Arm) =>
    `${solvedIn(pairs, name)} of ${pairs.length} for ${dollars(costOf(pairs, name))}`;
  const cost = ratio
    ? `The cost of a run changed by ${change(ratio.estimate)} (95% interval ${change(ratio.low)} to ${change(ratio.high)}).`
    : `Costs are compared from ${LEAST_PAIRS} runs on each side.`;
  return `Solved ${arm('on')} with the gateway, and ${arm('off')} without. ${cost}`;
}

/** Takes each task's pairs. A loss on one task is not made good by a gain on another. */
export function verdictOf(tasks: readonly (readonly Pair[])[]): Verdict {
  // Failing more cheaply is no saving, so a task that nobody solved has no say.
  const telling = tasks.filter((own) => solvedIn(own, 'on') || solvedIn(own, 'off'));
  const pairs = (telling.length ? telling : tasks).flat();
  const losses = tasks.filter((own) => solvedIn(own, 'on') < solvedIn(own, 'off')).length;
  const costRatio = costRatioOf(pairs);
  const kind = kindOf(pairs, costRatio, losses > 0);
  // Five losses and no gain is the least that a sign test takes for more than chance.
  const isSlight = pairs.filter(({ on, off }) => off.isSolved && !on.isSolved).length < 5;
  const unsolved = telling.length && tasks.length - telling.length;
  const sentences = [
    losses && tasks.length > 1 && `It solved less on ${plural(losses, 'task')}.`,
    reasonOf(pairs, costRatio),
    losses && isSlight && 'There are too few runs to tell whether solving less is chance.',
    unsolved && `This leaves out ${plural(unsolved, 'task')} that no run solved.`,
  ];
  return { kind, title: TITLES[kind], reason: sentences.filter(Boolean).join(' '), costRatio };
}
