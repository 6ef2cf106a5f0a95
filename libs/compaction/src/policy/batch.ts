import type { Candidate, Edit, Result, Stub } from '@jev/conversation';
import { rewriteCost, savingPerRequest, type CacheEntry, type Rates } from '@jev/economics';
import { expectedDraws } from '../reuse.ts';
import { digestOf, TOKENS_PER_SIGNATURE_BYTE } from './cuts.ts';
import type { Moment, Outlook } from './outlook.ts';
import { tokensPerByte } from './standing.ts';
import { TUNING } from './tuning.ts';

/** The results of this many requests always stay. */
export const FRESH_STEPS = 3;
const LEAST_TOKENS = 1000;
const LEAST_HORIZON = 5;

export interface Terms {
  readonly candidates: ReadonlyMap<string, Candidate>;
  readonly offersRecall: boolean;
  readonly removesThinking: boolean;
  /** The entries that a rewrite could start from, in prefix order. */
  readonly bases: readonly CacheEntry[];
  readonly rates: Rates;
}

export interface Batch {
  readonly edits: readonly Edit[];
  /** The entry that the request will read, if any. */
  readonly base: CacheEntry | undefined;
}

/** What could go from one step onwards. The counts are of the leading items of the lists that `gather` fills. */
interface Haul {
  readonly from: number;
  readonly tokens: number;
  /** The expected price of needing it again, in dollars. */
  readonly harm: number;
  readonly stubs: number;
  readonly marks: number;
}

/** The step at which the user last spoke with no call open. Reasoning after it must go back as it is. */
const turnStartOf = ({ conversation, step }: Moment): number =>
  conversation.steps.findLastIndex((each, at) => at <= step && each.hasPrompt && !each.hasResults);

/** The client compacts by itself once its own history fills the window, and our cuts end there. */
function horizonOf({ step, spec, standing }: Moment, { context }: Outlook): number {
  const unedited = context + standing.setAside;
  const growth = Math.max(1, unedited - (standing.preambleTokens ?? 0)) / (step + 1);
  return Math.max(LEAST_HORIZON, Math.min(TUNING.horizon, (1.5 * (0.9 * spec.window - unedited)) / growth));
}

/** Walks back through the history, gathering whatever is worth more gone than kept. */
function gather(moment: Moment, terms: Terms, turnStart: number, horizon: number) {
  const { conversation, step: now, spec, standing } = moment;
  const { blocks, steps, format } = conversation;
  const { cuts } = standing;
  // A name that the table lacks may stand for any Claude.
  const bindsThinking = spec.bindsThinking || (!spec.isKnown && format === 'messages');
  const perByte = tokensPerByte(standing);
  const perDraw = (TUNING.drawTokens * spec.prices.input) / 1e6;
  const perTokenKept = terms.rates.write + horizon * terms.rates.read;
  const found = { stubs: [] as [Result, Stub][], marks: [] as string[], hauls: [] as Haul[] };
  let [tokens, harm, userTurns] = [0, 0, 0];

  for (let step = now; step >= 0; userTurns += +steps[step--]!.hasPrompt) {
    let isBarred = false;
    for (let at = steps[step]!.end - 1; at >= (steps[step - 1]?.end ?? 0); at--) {
      const block = blocks[at]!;
      if (block.kind === 'thinking' && !cuts.thinking.has(block.mark)) {
        if (terms.removesThinking && step <= turnStart) {
          found.marks.push(block.mark);
          tokens += block.size * TOKENS_PER_SIGNATURE_BYTE;
        } else isBarred = bindsThinking;
      } else if (block.kind === 'result' && now - step >= FRESH_STEPS && !cuts.stubs.has(block.id)) {
        const { stub, score = 1 } = terms.candidates.get(block.id) ?? {};
        if (!stub || (stub.originalId && !terms.offersRecall)) continue;
        const saved = (block.size - stub.text.length) * perByte;
        const risk = perDraw * expectedDraws(score, now - step, userTurns, horizon);
        if (!(risk < saved * perTokenKept)) continue;
        found.stubs.push([block, stub]);
        tokens += saved;
        harm += risk;
      }
    }
    if (found.stubs.length && tokens >= LEAST_TOKENS && tokens > (found.hauls.at(-1)?.tokens ?? 0))
      found.hauls.push({ from: step, tokens, harm, stubs: found.stubs.length, marks: found.marks.length });
    // An edit before bound thinking that has to stay would void it.
    if (isBarred) break;
  }
  return found;
}

/** The rewrite that gains most, if any pays. Each starts at the last cache entry before its first cut. */
export function bestBatch(moment: Moment, outlook: Outlook, terms: Terms): Batch | undefined {
  const { conversation, step, spec, standing } = moment;
  const { rates, bases } = terms;
  const turnStart = turnStartOf(moment);
  const horizon = horizonOf(moment, outlook);
  const payback = Math.min(horizon, turnStart === step ? TUNING.paybackAtNewTurn : TUNING.payback);
  const finalBill = standing.directDollars + TUNING.requestsBeforeEnd * outlook.context * rates.read;
  const allowance = Math.max(0, standing.savedDollars + TUNING.lossLimit * finalBill);
  const cached = outlook.live.at(-1)?.tokens ?? 0;
  const { stubs, marks, hauls } = gather(moment, terms, turnStart, horizon);

  let best: { haul: Haul; base: CacheEntry | undefined; gain: number } | undefined;
  let baseAt = bases.length - 1;
  for (const haul of hauls) {
    while (baseAt >= 0 && bases[baseAt]!.step >= haul.from) baseAt--;
    const base = bases[baseAt];
    const cost = rewriteCost(cached - (base?.tokens ?? 0), haul.tokens, rates);
    const saving = payback * savingPerRequest(outlook.context, haul.tokens, rates, spec);
    const gain = saving - cost - TUNING.drawsAvoided * haul.harm;
    const isAffordable = cost + TUNING.drawsBilled * haul.harm <= allowance;
    // Whatever lies behind the same entry is rewritten anyway, so it goes too.
    const isWider = best !== undefined && best.base === base;
    if (isAffordable && (isWider || gain > (best?.gain ?? 0)))
      best = { haul, base, gain: Math.max(gain, best?.gain ?? 0) };
  }
  if (!best) return undefined;

  const intact = stubs
    .slice(0, best.haul.stubs)
    .flatMap(([result, stub]) => (digestOf(result, conversation) === stub.digest ? stub : []));
  if (!intact.length) return undefined;
  const edits: Edit[] = [{ kind: 'stubs', stubs: intact.reverse() }];
  if (best.haul.marks)
    edits.push({ kind: 'remove_thinking', marks: marks.slice(0, best.haul.marks).reverse() });
  return { edits, base: best.base };
}
