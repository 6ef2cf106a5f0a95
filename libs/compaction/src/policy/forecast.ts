import { contextTokens, NO_USAGE, type Breakpoint, type Edit, type Usage } from '@jev/conversation';
import { entryRead, liveEntries, PREAMBLE, type CacheEntry, type Mark } from '@jev/economics';
import { cutsOf, tokensSent, type Cuts } from './cuts.ts';
import { marksOf, stepOf } from './marks.ts';
import { outlookOf, tokensAfter, type Moment, type Outlook } from './outlook.ts';
import { placesCut } from './places.ts';
import { tokensPerByte } from './standing.ts';

/** Clients compact by themselves from about 80% of the window. */
const NEAR_WINDOW = 0.7;

/** What was new in a request. */
export interface Sent {
  readonly edits: readonly Edit[];
  readonly breakpoints?: readonly Breakpoint[];
}

/** What the cache model expects of a request as it is sent. */
export interface Forecast extends Outlook {
  /** The tokens that its new cuts take out, and that its hints add. */
  readonly removed: number;
  readonly hinted: number;
  /** The new ones included. */
  readonly cuts: Cuts;
  readonly marks: readonly Mark[];
  readonly read: CacheEntry | undefined;
}

export function forecastOf(moment: Moment, { edits, breakpoints }: Sent): Forecast {
  const { conversation, step, at, standing } = moment;
  const outlook = outlookOf(moment);
  const perByte = tokensPerByte(standing);
  const cuts = cutsOf(conversation, edits, standing.cuts);
  let [removed, changedStep] = [0, Infinity];
  if (cuts !== standing.cuts) {
    for (const index of placesCut(conversation, edits)) {
      const block = conversation.blocks[index]!;
      const less = tokensSent(block, standing.cuts, perByte) - tokensSent(block, cuts, perByte);
      if (less && !removed) changedStep = stepOf(conversation, index);
      removed += less;
    }
  }
  const hinted =
    edits.reduce((bytes, edit) => bytes + (edit.kind === 'hint' ? edit.text.length : 0), 0) * perByte;
  const marks = marksOf(conversation, outlook.rules, step, breakpoints);
  const live = liveEntries(outlook.live, at, changedStep);
  return Object.assign(outlook, { live, removed, hinted, cuts, marks, read: entryRead(live, marks) });
}

/** The size of the prefix that ends at `step`, if the request as sent has `context` tokens. */
export function tokensAt(moment: Moment, { live, cuts }: Forecast, step: number, context: number): number {
  const known =
    step === PREAMBLE
      ? moment.standing.preambleTokens
      : live.findLast((entry) => entry.step === step)?.tokens;
  return known ?? Math.max(0, context - tokensAfter(moment, step, cuts));
}

/** Some providers report cache writes as one figure. The breakpoints tell how much of it was long-lived. */
export function splitWrites(moment: Moment, forecast: Forecast, usage: Usage): Usage {
  const step = forecast.marks.findLast(({ lifetime }) => lifetime === 'long')?.step;
  if (step === undefined || usage.cacheWriteLong) return usage;
  const long = tokensAt(moment, forecast, step, contextTokens(usage)) - usage.cacheRead;
  const cacheWriteLong = Math.round(Math.min(usage.cacheWrite, Math.max(0, long)));
  return { ...usage, cacheWrite: usage.cacheWrite - cacheWriteLong, cacheWriteLong };
}

/** Stands in for the usage of a reply that reported none. */
export function expectedUsage({ context, removed, read }: Forecast): Usage {
  const cacheRead = read?.tokens ?? 0;
  return { ...NO_USAGE, cacheRead, cacheWrite: Math.max(0, context - removed - cacheRead) };
}

/** The tokens set aside, once the client's own history nears the window and it needs to know. */
export function tokensToReport(moment: Moment, sent: Sent): number {
  const { setAside } = moment.standing;
  if (outlookOf(moment).context + setAside < NEAR_WINDOW * moment.spec.window) return 0;
  return Math.max(0, Math.round(setAside + forecastOf(moment, sent).removed));
}
