import type { CompactOptions, ResolvedCompactOptions } from './types.ts';

export const DEFAULT_OPTIONS: Readonly<ResolvedCompactOptions> = {
  goal: '',
  keepThreshold: 0.5,
  preserveRecentMessages: 6,
  maxStateTokens: 25_000,
  maxRequestTokens: 30_000,
  truncateHeadChars: 300,
};

/** Fills in the defaults, also for a number that is not finite, and raises one that is too low. */
export function resolveOptions(options: CompactOptions = {}): ResolvedCompactOptions {
  const atLeast = (least: number, name: Exclude<keyof ResolvedCompactOptions, 'goal'>) =>
    Math.max(least, Number.isFinite(options[name]) ? options[name]! : DEFAULT_OPTIONS[name]);
  return {
    goal: options.goal ?? DEFAULT_OPTIONS.goal,
    keepThreshold: atLeast(0, 'keepThreshold'),
    preserveRecentMessages: Math.floor(atLeast(0, 'preserveRecentMessages')),
    maxStateTokens: atLeast(1, 'maxStateTokens'),
    maxRequestTokens: atLeast(1, 'maxRequestTokens'),
    truncateHeadChars: Math.floor(atLeast(0, 'truncateHeadChars')),
  };
}
