import { keepWithinBudget, type Appraisal, type Verdict } from '@jev/compaction';
import { resolveOptions } from './options.ts';
import type { Reading } from './reading.ts';
import type { CallAction, CallAnswer, CallDecision, CompactOptions, ToolCall } from './types.ts';

const KEEP_SHARE = 0.2;
const REASONS = { keep: 'kept', drop_result: 'result_dropped', drop_call: 'call_dropped' } as const;
const CERTAIN: CallAnswer = { keepCall: 1, keepResult: 1 };

const openOf = ({ subjects }: Reading) =>
  subjects.filter(({ call }) => !call.pinned).map(({ appraisal }) => appraisal);

export function decision(
  { id, tool, pinned }: Pick<ToolCall, 'id' | 'tool' | 'pinned'>,
  answer: CallAnswer,
  action: CallAction,
): CallDecision {
  const scores = { id, tool, keepCall: answer.keepCall, keepResult: answer.keepResult };
  return pinned
    ? { ...scores, action: 'keep', reason: 'pinned' }
    : { ...scores, action, reason: REASONS[action] };
}

/** `drop_call` if neither score reaches the threshold, and `drop_result` if only the call's does. */
export function actionAt({ keepCall, keepResult }: CallAnswer, threshold: number): CallAction {
  if (keepResult >= threshold) return 'keep';
  return keepCall >= threshold ? 'drop_result' : 'drop_call';
}

export function decideLocally(reading: Reading, options: CompactOptions): CallDecision[] {
  const kept = keepWithinBudget(openOf(reading), reading.conversation, options.keepShare ?? KEEP_SHARE);
  return reading.subjects.map(({ call, appraisal }) => {
    const answer = call.pinned ? CERTAIN : { keepCall: 1, keepResult: appraisal.score };
    return decision(call, answer, appraisal.pin || kept.has(appraisal) ? 'keep' : 'drop_result');
  });
}

/**
 * Jev orders results well, but its scores run so low that often none reaches a threshold. So what is
 * left of the budget goes to the best of the others, unless Jev put them level with the worst.
 */
function keptByRank(
  reading: Reading,
  verdicts: ReadonlyMap<string, Verdict>,
  options: CompactOptions,
): Set<string> {
  const { keepThreshold } = resolveOptions(options);
  const share = options.keepShare ?? (options.keepThreshold === undefined ? KEEP_SHARE : 0);
  const scoreOf = ({ pair }: Appraisal) => verdicts.get(pair.label)?.result ?? 1;
  const open = openOf(reading).filter(({ pin }) => !pin);
  const worst = open.reduce((least, each) => Math.min(least, scoreOf(each)), 1);
  const kept = new Set<string>();
  let room = share * open.reduce((size, { pair }) => size + pair.result.size, 0);
  for (const each of open.reverse().sort((a, b) => scoreOf(b) - scoreOf(a))) {
    const fits = scoreOf(each) > worst && each.pair.result.size <= room;
    // The local scorer is certain only of text that the model has just recalled.
    if (!fits && scoreOf(each) < keepThreshold && each.score < 1) continue;
    kept.add(each.pair.label);
    room -= each.pair.result.size;
  }
  return kept;
}

/** A call without a verdict stays whole. */
export function decideByVerdicts(
  reading: Reading,
  verdicts: ReadonlyMap<string, Verdict>,
  options: CompactOptions,
): CallDecision[] {
  const { keepThreshold } = resolveOptions(options);
  const kept = keptByRank(reading, verdicts, options);
  return reading.subjects.map(({ call }) => {
    const verdict = verdicts.get(call.id);
    if (!verdict) return decision(call, CERTAIN, 'keep');
    const answer = { keepCall: verdict.call, keepResult: verdict.result };
    const action = kept.has(call.id) ? 'keep' : actionAt(answer, keepThreshold);
    return decision(
      call,
      answer,
      action === 'drop_call' && options.oneLineNotes === false ? 'drop_result' : action,
    );
  });
}
