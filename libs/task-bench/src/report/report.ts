import { dollars, plural } from '@jev/insights/wording';
import { AGENTS } from '@jev/launcher';
import { spreadOf, type Spread } from '@jev/stats';
import type { Plan } from '../plan.ts';
import { keyOf, type Arm, type Results, type Run } from '../results.ts';
import { MEASURE_NAMES, MEASURES, type MeasureName } from './measures.ts';
import { solvedIn, verdictOf, type Pair, type Verdict } from './verdict.ts';

export interface ArmSummary {
  readonly solved: number;
  readonly measures: Readonly<Record<MeasureName, Spread>>;
  readonly runs: readonly Run[];
}

export interface TaskReport extends Readonly<Record<Arm, ArmSummary>> {
  readonly name: string;
  readonly verdict: Verdict;
}

export interface Report {
  readonly version: 1;
  /** The agent and the settings, in one line. */
  readonly setup: string;
  readonly verdict: Verdict;
  /** Those with at least one whole pair of runs. */
  readonly tasks: readonly TaskReport[];
  /** Everything paid for, scored or not. */
  readonly spentDollars: number;
  readonly notes: readonly string[];
}

/** A run whose partner is missing is left out, so that both arms always hold as many. */
function pairsByTask({ tasks }: Plan, runs: readonly Run[]): [string, Pair[]][] {
  const byKey = new Map(runs.map((run) => [keyOf(run), run]));
  const pairs = new Map(tasks.map(({ name }) => [name, [] as Pair[]]));
  for (const on of runs) {
    const off = on.arm === 'on' && byKey.get(keyOf({ ...on, arm: 'off' }));
    if (off) pairs.get(on.task)!.push({ on, off });
  }
  return [...pairs].filter(([, own]) => own.length);
}

function summaryOf(pairs: readonly Pair[], arm: Arm): ArmSummary {
  const runs = pairs.map((pair) => pair[arm]);
  const measures = MEASURE_NAMES.map((name) => [name, spreadOf(runs.map(MEASURES[name].of))]);
  return { solved: solvedIn(pairs, arm), measures: Object.fromEntries(measures), runs };
}

function notesOn({ schedule }: Plan, { runs, passesUntouched, abandonedDollars }: Results): string[] {
  const on = runs.filter(({ arm }) => arm === 'on');
  const ended = (ending: Run['ending'], words: string) => {
    const [all, treated] = [runs, on].map((each) => each.filter((run) => run.ending === ending).length);
    return (
      all &&
      `The agent ${words} in ${plural(all, 'run')}, ${treated} of them with the gateway. Those runs are scored as they stood.`
    );
  };
  return [
    runs.length < schedule.length &&
      `Only ${runs.length} of ${plural(schedule.length, 'run')} are done, and only whole pairs are compared.`,
    ...passesUntouched.map(
      ([task, passes]) =>
        passes &&
        `${task}: its verifying command passes before any work, so "solved" shows only that nothing broke.`,
    ),
    ended('timed_out', 'ran out of time'),
    ended('failed', 'exited with an error'),
    on.length &&
      on.every((run) => !run.steeredShare) &&
      'No request was steered, so this says nothing about routing.',
    runs.some((run) => run.isSubscription) &&
      'A subscription paid for these runs; dollars are API-equivalent.',
    runs.some((run) => run.usesStandInPrices) &&
      'A model is unknown, so its prices are stand-ins; models.yaml can price it.',
    abandonedDollars && `${dollars(abandonedDollars)} went on runs that were cut off, which are not scored.`,
  ].filter((note) => typeof note === 'string');
}

export function reportOf(plan: Plan, results: Results): Report {
  const { agent, agentArgs, usesUserTools, settings } = plan;
  const paired = pairsByTask(plan, results.runs);
  const model = agentArgs.find((_, at) => agentArgs[at - 1] === '--model');
  return {
    version: 1,
    setup: [
      AGENTS[agent].title + (model ? ` on ${model}` : ''),
      usesUserTools ? 'with your tools' : 'clean',
      `routing ${settings.routing}`,
      `compaction ${settings.compaction}`,
    ].join(', '),
    verdict: verdictOf(paired.map(([, pairs]) => pairs)),
    tasks: paired.map(([name, pairs]) => ({
      name,
      verdict: verdictOf([pairs]),
      off: summaryOf(pairs, 'off'),
      on: summaryOf(pairs, 'on'),
    })),
    spentDollars: results.runs.reduce((sum, run) => sum + run.dollars, results.abandonedDollars),
    notes: notesOn(plan, results),
  };
}
