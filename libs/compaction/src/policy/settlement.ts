import { contextTokens, isFromModel, NO_USAGE, type Block, type Usage } from '@jev/conversation';
import { dollarsFor, entriesAfter, lifetimeMs, PREAMBLE } from '@jev/economics';
import { isRecall } from '../calls.ts';
import { digestOf } from './cuts.ts';
import { expectedUsage, forecastOf, splitWrites, tokensAt, type Forecast, type Sent } from './forecast.ts';
import { edgesAmong } from './marks.ts';
import type { Moment } from './outlook.ts';
import { tokensPerByte, type Standing } from './standing.ts';

/** Less new input than this is mostly framing, and says little about tokens per byte. */
const LEAST_SAMPLE_BYTES = 2000;

export interface Settlement {
  readonly standing: Standing;
  /** With its cache writes divided by lifetime. */
  readonly usage: Usage;
  readonly dollars: number;
  /** Against the same request sent directly. */
  readonly savedDollars: number;
  readonly savedTokens: number;
}

/** The step's results that only bring back what was set aside, and whether it holds nothing else. */
function refetchedAt({ conversation, step, standing: { cuts } }: Moment): { bytes: number; isAll: boolean } {
  if (!cuts.stubs.size || !step) return { bytes: 0, isAll: false };
  const added = conversation.blocks.slice(conversation.steps[step - 1]!.end, conversation.steps[step]!.end);
  const recalls = new Set(
    added.flatMap((block) => (block.kind === 'call' && isRecall(block) ? block.id : [])),
  );
  const isRefetch = (block: Block) =>
    block.kind === 'result' &&
    (recalls.has(block.id) ||
      (cuts.digests.has(block.size) && cuts.digests.get(block.size) === digestOf(block, conversation)));
  const inputs = added.filter((block) => !isFromModel(block) && block.kind !== 'instruction');
  const again = inputs.filter(isRefetch);
  return {
    bytes: again.reduce((bytes, { size }) => bytes + size, 0),
    isAll: again.length > 0 && again.length === inputs.length,
  };
}

/** The fall in context that usage shows, as far as the bytes cut bear it out. */
function tokensRemoved({ follows, removed, hinted, context }: Forecast, usage: Usage): number {
  const measured = context + hinted - contextTokens(usage);
  return follows ? Math.min(1.5 * removed, Math.max(0.5 * removed, measured)) : removed;
}

/** What the same request would have read from the cache, had the whole conversation gone directly. */
function directRead({ standing, spec }: Moment, forecast: Forecast, usage: Usage): number {
  const { follows, gapMs, lifetime, rules, read } = forecast;
  const isWarm = lifetime && gapMs < lifetimeMs(lifetime, rules);
  if (follows && standing.model === spec.label) {
    if (isWarm && read?.step !== standing.step) return standing.context + standing.setAside;
    if (!isWarm && read?.lifetime === 'long' && lifetime === 'short') return 0;
  }
  return usage.cacheRead + (usage.cacheRead > standing.context / 2 ? standing.setAside : 0);
}

function directUsage(moment: Moment, forecast: Forecast, usage: Usage, setAside: number): Usage {
  if (!forecast.lifetime) return { ...usage, input: usage.input + setAside };
  const context = contextTokens(usage) + setAside;
  const cacheRead = Math.min(context, directRead(moment, forecast, usage));
  const unread = context - cacheRead;
  // Without a fee for writes, a provider reports all that it did not read as plain input.
  const input = usage.cacheWrite || usage.cacheWriteLong ? Math.min(unread, usage.input) : unread;
  const written = forecast.lifetime === 'long' ? 'cacheWriteLong' : 'cacheWrite';
  return { ...NO_USAGE, input, cacheRead, [written]: unread - input, output: usage.output };
}

/** Holds the cache model up against what the provider reported. */
function checked({ standing, spec }: Moment, forecast: Forecast, { cacheRead }: Usage) {
  const { follows, gapMs, rules, read } = forecast;
  const expected = read?.tokens ?? 0;
  const isOurs = read && (read.step > PREAMBLE || read.lifetime !== forecast.lifetime);
  const wasInner = follows && isOurs && read.step < standing.step;
  const outlived =
    standing.model === spec.label &&
    gapMs > 1.5 * rules.shortMs &&
    cacheRead > 0.9 * standing.context &&
    expected < 0.5 * standing.context &&
    (standing.preambleTokens ?? 0) < 0.5 * standing.context;
  return {
    doubt: wasInner ? Math.max(0, standing.doubt + (cacheRead < 0.6 * expected ? 1 : -1)) : standing.doubt,
    outlivedMs: Math.max(standing.outlivedMs, outlived ? gapMs : 0),
  };
}

/** Prices a request against going directly, and takes in what its usage shows, if it has any. */
export function settle(
  moment: Moment,
  sent: Sent,
  reported: Usage | undefined,
  forecast = forecastOf(moment, sent),
): Settlement {
  const { standing, step, at, spec } = moment;
  const { follows, newBytes, rules, marks } = forecast;
  const usage = splitWrites(moment, forecast, reported ?? expectedUsage(forecast));
  const context = contextTokens(usage);
  const again = refetchedAt(moment);
  const added = forecast.hinted + again.bytes * tokensPerByte(standing) + (again.isAll ? standing.output : 0);
  const setAside = standing.setAside + tokensRemoved(forecast, usage) - added;

  const dollars = dollarsFor(usage, spec);
  const isUntouched = !setAside && !sent.breakpoints;
  const direct = isUntouched ? usage : directUsage(moment, forecast, usage, setAside);
  // A request that only brings text back would not have been made. Its reply would, and the one before it not.
  const directDollars = dollarsFor(
    again.isAll ? { ...NO_USAGE, output: usage.output - standing.output } : direct,
    spec,
  );

  const sizeAt = (place: number) => tokensAt(moment, forecast, place, context);
  const grown = context - standing.context - standing.output;
  const isSample = follows && !sent.edits.length && newBytes >= LEAST_SAMPLE_BYTES && grown > 0;
  const { sample } = standing;
  return {
    usage,
    dollars,
    savedDollars: directDollars - dollars,
    savedTokens: Math.round(again.isAll ? -context : setAside),
    standing: {
      step,
      at,
      model: spec.label,
      context,
      output: usage.output,
      cuts: forecast.cuts,
      base: standing.base,
      setAside,
      entries: { ...standing.entries, [spec.label]: entriesAfter(forecast.live, marks, rules, at, sizeAt) },
      edges: sent.breakpoints ? edgesAmong(marks, step).map((mark) => mark.step) : [],
      preambleTokens: sizeAt(PREAMBLE),
      requests: standing.requests + 1,
      pauses: standing.pauses + +forecast.isPause,
      sample: isSample ? { bytes: sample.bytes + newBytes, tokens: sample.tokens + grown } : sample,
      directDollars: standing.directDollars + directDollars,
      savedDollars: standing.savedDollars + directDollars - dollars,
      ...checked(moment, forecast, usage),
    },
  };
}
