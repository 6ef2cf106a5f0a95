import type { CacheRules, ModelSpec, PriceStep } from './model-spec.ts';

export type ModelFacts = Omit<ModelSpec, 'label' | 'isKnown'>;
type ListPrices = readonly [input: number, cacheRead: number, output: number];

const MINUTE = 60_000;

function family(cache: CacheRules, [short, long]: readonly [number, number], common: Partial<ModelFacts>) {
  return ([input, cacheRead, output]: ListPrices, ...traits: Partial<ModelFacts>[]): ModelFacts =>
    Object.assign(
      {
        prices: { input, cacheRead, cacheWrite: input * short, cacheWriteLong: input * long, output },
        cache,
        window: 1_000_000,
        bindsThinking: false,
        acceptsForcing: true,
        isSmall: false,
      },
      common,
      ...traits,
    );
}

const step = (aboveTokens: number, inputFactor: number, outputFactor: number): { priceStep: PriceStep } => ({
  priceStep: { aboveTokens, inputFactor, outputFactor },
});

const MARKED = { writes: 'marked', shortMs: 5 * MINUTE, longMs: 60 * MINUTE, leastTokens: 1024 } as const;
const NEWEST = { writes: 'newest', shortMs: 30 * MINUTE, longMs: 720 * MINUTE, leastTokens: 1024 } as const;
// These vendors promise no lifetime. A long guess is the cautious one: no rewrite is taken for free.
const ANYWHERE = { ...MARKED, writes: 'anywhere', shortMs: 60 * MINUTE } as const;

const claude = family(MARKED, [1.25, 2], {});
const boundClaude = family({ ...MARKED, leastTokens: 512 }, [1.25, 2], {
  bindsThinking: true,
  acceptsForcing: false,
});
// The API takes more, but Codex and the ChatGPT backend work to this window.
const gpt = family(NEWEST, [1.25, 2.5], { window: 272_000, ...step(272_000, 2, 1.5) });
const olderGpt = family(ANYWHERE, [1, 1], { window: 272_000 });
const gemini = family({ ...ANYWHERE, leastTokens: 4096 }, [1, 1], { window: 1_048_576 });

const SMALL = { isSmall: true };
const WINDOW_200K = { window: 200_000 };
const WINDOW_128K = { window: 128_000 };

/** List prices of December 2026. */
export const BUILT_IN_MODELS: Readonly<Record<string, ModelFacts>> = {
  'claude-fable-5-2': boundClaude([8, 0.2, 40]),
  'claude-fable-5-1': boundClaude([10, 0.25, 50]),
  'claude-opus-5-6': boundClaude([4, 0.2, 20]),
  'claude-opus-5-5': boundClaude([4, 0.2, 20]),
  'claude-sonnet-5-6': boundClaude([2, 0.1, 10]),
  'claude-sonnet-5-5': boundClaude([2, 0.1, 10]),
  'claude-haiku-5-5': boundClaude([0.1, 0.01, 0.5], SMALL, step(100_000, 5, 5), { acceptsForcing: true }),
  'claude-fable-5': claude([10, 1, 50]),
  'claude-opus-5': claude([5, 0.5, 25]),
  'claude-sonnet-5': claude([2, 0.2, 10]),
  'claude-opus-4-8': claude([5, 0.5, 25]),
  'claude-opus-4-7': claude([5, 0.5, 25]),
  'claude-opus-4-6': claude([5, 0.5, 25]),
  'claude-opus-4-5': claude([5, 0.5, 25], WINDOW_200K),
  'claude-opus-4-1': claude([15, 1.5, 75], WINDOW_200K),
  'claude-sonnet-4-6': claude([3, 0.3, 15]),
  'claude-sonnet-4-5': claude([3, 0.3, 15], WINDOW_200K),
  'claude-sonnet-4': claude([3, 0.3, 15], WINDOW_200K),
  'claude-haiku-4-5': claude([1, 0.1, 5], SMALL, WINDOW_200K),

  'gpt-6.3-astra': gpt([8, 0.4, 40]),
  'gpt-6.2-astra': gpt([8, 0.4, 40]),
  'gpt-6.2-sol': gpt([2, 0.1, 10]),
  'gpt-6.1-sol': gpt([2, 0.1, 10]),
  'gpt-6.1-terra': gpt([1, 0.05, 5], SMALL),
  'gpt-6-astra': gpt([10, 1, 50]),
  'gpt-6-sol': gpt([2, 0.2, 10]),
  'gpt-6-luna': gpt([0.1, 0.01, 0.5], SMALL),
  'gpt-5.6-sol': gpt([4, 0.4, 20]),
  'gpt-5.6-terra': gpt([2, 0.2, 12], SMALL),
  'gpt-5.6-luna': gpt([0.2, 0.02, 1.2], SMALL),
  'gpt-5.5': olderGpt([5, 0.5, 30], step(272_000, 2, 1.5)),
  'gpt-5.4': olderGpt([2.5, 0.25, 15], step(272_000, 2, 1.5)),
  'gpt-5.4-mini': olderGpt([0.75, 0.075, 4.5], SMALL),
  'gpt-5.4-nano': olderGpt([0.2, 0.02, 1.25], SMALL),
  'gpt-5.3-codex': olderGpt([1.75, 0.175, 14]),
  // It has no list price of its own, so it takes that of the model it was made from.
  'gpt-5.3-codex-spark': olderGpt([1.75, 0.175, 14], SMALL, WINDOW_128K),
  'gpt-5.2': olderGpt([1.75, 0.175, 14]),
  'gpt-5.2-codex': olderGpt([1.75, 0.175, 14]),
  'gpt-5.1': olderGpt([1.25, 0.125, 10]),
  'gpt-5.1-codex': olderGpt([1.25, 0.125, 10]),
  'gpt-5': olderGpt([1.25, 0.125, 10]),
  'gpt-5-codex': olderGpt([1.25, 0.125, 10]),
  'gpt-4.1': olderGpt([2, 0.5, 8], { window: 1_047_576 }),
  'gpt-4o': olderGpt([2.5, 1.25, 10], WINDOW_128K),
  'gpt-4o-mini': olderGpt([0.15, 0.075, 0.6], SMALL, WINDOW_128K),

  'gemini-4-argon': gemini([4, 0.2, 20]),
  'gemini-4-carbon': gemini([4, 0.2, 20]),
  'gemini-4-neon': gemini([3, 0.15, 15]),
  'gemini-4-hydrogen': gemini([1.5, 0.075, 7.5], SMALL),
  'gemini-3.8-flash': gemini([1.5, 0.15, 7.5], SMALL),
  'gemini-3.5-flash': gemini([1.5, 0.15, 9], SMALL),
  'gemini-3.1-pro': gemini([2, 0.2, 12], step(200_000, 2, 1.5)),
  'gemini-3-flash': gemini([0.5, 0.05, 3], SMALL),
  'gemini-2.5-pro': gemini([1.25, 0.125, 10], step(200_000, 2, 1.5)),
  'gemini-2.5-flash': gemini([0.3, 0.03, 2.5], SMALL),
};

const CAUTIOUS = { acceptsForcing: false, ...WINDOW_200K };

/** What is assumed of a model that the table lacks: a middling price, and the strictest rules. */
export const standInFor = (name: string): ModelFacts =>
  name.includes('claude')
    ? boundClaude([4, 0.2, 20], CAUTIOUS)
    : olderGpt([2, 0.2, 10], CAUTIOUS, WINDOW_128K);
