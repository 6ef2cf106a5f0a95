import type { Edit } from '@jev/conversation';
import { rewriteCost, savingPerRequest, type CacheEntry, type Rates } from '@jev/economics';
import { allowanceOf } from './allowance.ts';
import { digestOf } from './cuts.ts';
import { gather, turnStartOf, type Haul, type Terms } from './gather.ts';
import { tokensAfter, type Moment, type Outlook } from './outlook.ts';
import { tokensPerByte } from './standing.ts';
import { FRESH_STEPS, TUNING } from './tuning.ts';

const LEAST_HORIZON = 5;
/** A history grows more slowly than it has so far, since sessions open with reading. */
const SLOWDOWN = 1.5;

export interface Batch {
  readonly edits: readonly Edit[];
  /** The entry that the request will read, if any. */
  readonly base: CacheEntry | undefined;
}

/** The client compacts by itself once its own history fills the window, and our cuts end there. */
function horizonOf({ step, spec, standing }: Moment, { context }: Outlook): number {
  const unedited = context + standing.setAside;
  const growth = Math.max(1, unedited - (standing.preambleTokens ?? 0)) / (step + 1) / SLOWDOWN;
  return Math.max(LEAST_HORIZON, Math.min(TUNING.horizon, (0.9 * spec.window - unedited) / growth));
}

/** Prices rewriting the history after an entry, in dollars gained. Undefined if that is ruled out for now. */
function scalesFor(moment: Moment, outlook: Outlook, rates: Rates, horizon: number) {
  const { step, spec, standing } = moment;
  const isNewTurn = turnStartOf(moment) === step;
  const payback = Math.min(horizon, isNewTurn ? TUNING.paybackAtNewTurn : TUNING.payback);
  const allowance = allowanceOf(moment, outlook, rates);
  const cached = outlook.live.at(-1)?.tokens ?? 0;
  const fresh =
    tokensAfter(moment, step - FRESH_STEPS, standing.cuts) - outlook.newBytes * tokensPerByte(standing);

  return (haul: Haul, base: CacheEntry | undefined): number | undefined => {
    const spoiled = cached - (base?.tokens ?? 0);
    const cost = rewriteCost(spoiled, haul.tokens, rates);
    if (cost + TUNING.drawsBilled * haul.harm > allowance) return undefined;
    // Every batch writes the fresh results again, so within a turn one waits until waiting has cost as much.
    const overhead = spoiled && !isNewTurn ? rewriteCost(Math.max(0, fresh), 0, rates) : 0;
    if (haul.waited * rates.read < overhead) return undefined;
    const saving = payback * savingPerRequest(outlook.context, haul.tokens, rates, spec);
    return saving - cost - overhead - TUNING.drawsAvoided * haul.harm;
  };
}

/** The rewrite that gains most, if any pays. It starts at the last of `bases` before its first cut. */
export function bestBatch(
  moment: Moment,
  outlook: Outlook,
  terms: Terms,
  bases: readonly CacheEntry[],
): Batch | undefined {
  const horizon = horizonOf(moment, outlook);
  const { stubs, marks, hauls } = gather(moment, terms, horizon);
  const gainOf = scalesFor(moment, outlook, terms.rates, horizon);
  let best: { haul: Haul; base: CacheEntry | undefined } | undefined;
  let [most, baseAt] = [0, bases.length - 1];
  for (const haul of hauls) {
    while (baseAt >= 0 && bases[baseAt]!.step >= haul.from) baseAt--;
    const base = baseAt < 0 ? undefined : bases[baseAt];
    const gain = gainOf(haul, base);
    // Whatever lies behind the same entry is rewritten anyway, so it goes too.
    if (gain === undefined || (gain <= most && (!best || best.base !== base))) continue;
    best = { haul, base };
    most = Math.max(most, gain);
  }
  if (!best) return undefined;

  const intact = stubs
    .slice(0, best.haul.stubs)
    .flatMap(([result, stub]) => (digestOf(result, moment.conversation) === stub.digest ? stub : []));
  if (!intact.length) return undefined;
  const edits: Edit[] = [{ kind: 'stubs', stubs: intact.reverse() }];
  if (best.haul.marks)
    edits.push({ kind: 'remove_thinking', marks: marks.slice(0, best.haul.marks).reverse() });
  return { edits, base: best.base };
}
