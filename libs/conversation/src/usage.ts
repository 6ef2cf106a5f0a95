/** The tokens of one reply. The kinds are disjoint, so each token is priced once. */
export interface Usage {
  /** Input that was neither read from the cache nor written to it. */
  input: number;
  cacheRead: number;
  /** Written for the provider's default lifetime. */
  cacheWrite: number;
  /** Written for its long lifetime. */
  cacheWriteLong: number;
  /** Includes hidden reasoning. */
  output: number;
}

export const NO_USAGE: Readonly<Usage> = {
  input: 0,
  cacheRead: 0,
  cacheWrite: 0,
  cacheWriteLong: 0,
  output: 0,
};

/** The size of the prompt that the model read. */
export const contextTokens = (usage: Usage): number =>
  usage.input + usage.cacheRead + usage.cacheWrite + usage.cacheWriteLong;
