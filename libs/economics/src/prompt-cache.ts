import type { CacheLifetime } from '@jev/conversation';
import type { CacheRules } from './model-spec.ts';

/** The place of the tools and system text, which come before step 0. */
export const PREAMBLE = -1;

/** A request for a cache entry that ends with this step's input. */
export interface Mark {
  readonly step: number;
  readonly lifetime: CacheLifetime;
}

/** A prefix that the provider is believed to hold. */
export interface CacheEntry extends Mark {
  readonly tokens: number;
  readonly expiresAt: number;
}

export const lifetimeMs = (lifetime: CacheLifetime, rules: CacheRules): number =>
  lifetime === 'long' ? rules.longMs : rules.shortMs;

/** The entries that a request may read if its input is as before up to, but not including, `changedStep`. */
export const liveEntries = (
  entries: readonly CacheEntry[],
  now: number,
  changedStep = Infinity,
): CacheEntry[] => entries.filter(({ step, expiresAt }) => expiresAt > now && step < changedStep);

/** The entry that is read. A new long-lived entry cannot be built on a short-lived one. */
export function entryRead(live: readonly CacheEntry[], marks: readonly Mark[]): CacheEntry | undefined {
  const lastLong = live.findLast(({ lifetime }) => lifetime === 'long');
  const extendsLong = marks.some(
    ({ step, lifetime }) => lifetime === 'long' && step > (lastLong?.step ?? -Infinity),
  );
  return extendsLong ? lastLong : live.at(-1);
}

/** The cache after a request, in prefix order. `tokensAt` sizes the entries that are new. */
export function entriesAfter(
  live: readonly CacheEntry[],
  marks: readonly Mark[],
  rules: CacheRules,
  now: number,
  tokensAt: (step: number) => number,
): CacheEntry[] {
  const renew = (mark: Mark, tokens: number): CacheEntry => ({
    step: mark.step,
    lifetime: mark.lifetime,
    tokens,
    expiresAt: now + lifetimeMs(mark.lifetime, rules),
  });
  const written = marks.map((mark) =>
    renew(mark, live.findLast(({ step }) => step === mark.step)?.tokens ?? tokensAt(mark.step)),
  );
  const others = live.filter(({ step }) => !marks.some((mark) => mark.step === step));
  const kept = rules.writes === 'anywhere' ? others.map((entry) => renew(entry, entry.tokens)) : others;
  return [...kept, ...written].sort((a, b) => a.step - b.step);
}
