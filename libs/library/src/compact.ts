import { askJev, atOnce, surveyOf, type Verdicts } from '@jev/compaction';
import { maskSecrets } from '@jev/jev-client/mask';
import { apply } from './apply.ts';
import { decideByVerdicts, decideLocally } from './decide.ts';
import { isReachable, JevClient } from './jev.ts';
import type { JevAsker, JevClientOptions } from './jev-types.ts';
import { resolveOptions } from './options.ts';
import { read, type Reading } from './reading.ts';
import type { CallDecision, CompactOptions, CompactResult, Message } from './types.ts';

const JEV_TIMEOUT_MS = 30_000;

function charsOf(messages: readonly Message[]): number {
  let chars = 0;
  for (const { text, toolUses, toolResults } of messages) {
    chars += text.length;
    for (const { input } of toolUses) chars += JSON.stringify(input)?.length ?? 0;
    for (const result of toolResults ?? []) chars += result.text.length;
  }
  return chars;
}

async function ask(
  { conversation, subjects }: Reading,
  asker: JevAsker,
  options: CompactOptions,
): Promise<Verdicts | undefined> {
  const pairs = subjects.map(({ appraisal }) => appraisal.pair);
  const asked = pairs.filter((_, at) => !subjects[at]!.call.pinned);
  if (asked.length === 0) return undefined;
  const limits = { ...resolveOptions(options), instructions: options.instructions, mask: maskSecrets };
  return askJev(atOnce(surveyOf(conversation, pairs, asked, limits)), asker, JEV_TIMEOUT_MS);
}

/** Like `compactMessages`, over a transport of your own. With none, the local scorer decides. */
export async function compact(
  messages: readonly Message[],
  asker: JevAsker | undefined,
  options: CompactOptions = {},
): Promise<CompactResult> {
  const started = performance.now();
  const reading = read(messages, options);
  const verdicts = asker && (await ask(reading, asker, options));
  const decisions = verdicts
    ? decideByVerdicts(reading, verdicts.byLabel, options)
    : decideLocally(reading, options);
  const applied = apply(messages, reading, decisions, options);
  const count = (reason: CallDecision['reason']) => decisions.filter((each) => each.reason === reason).length;
  const stats = {
    messagesBefore: messages.length,
    messagesAfter: applied.messages.length,
    charsBefore: charsOf(messages),
    charsAfter: charsOf(applied.messages),
    calls: decisions.length,
    kept: count('kept'),
    resultsDropped: count('result_dropped'),
    callsDropped: count('call_dropped'),
    pinned: count('pinned'),
    stateTokens: verdicts?.tokens ?? 0,
    stateStage: verdicts?.stage ?? '',
    requests: verdicts?.requests ?? 0,
    ms: Math.round(performance.now() - started),
  };
  return { messages: applied.messages, decisions, originals: applied.originals, stats };
}

/**
 * Replaces old tool results with stubs, leaving prose, calls and the input as they are.
 * With a key or an address it asks Jev, and rejects if Jev fails; with neither, nothing is sent anywhere.
 *
 * @example
 * const result = await compactMessages(history);
 * if (reductionRatio(result) > 0.25) history = result.messages;
 */
export function compactMessages(
  messages: readonly Message[],
  options: CompactOptions & JevClientOptions = {},
): Promise<CompactResult> {
  return compact(messages, isReachable(options) ? new JevClient(options) : undefined, options);
}

/** The share of characters that was freed, from 0 to 1. */
export const reductionRatio = ({ stats }: Pick<CompactResult, 'stats'>): number =>
  stats.charsBefore && (stats.charsBefore - stats.charsAfter) / stats.charsBefore;
