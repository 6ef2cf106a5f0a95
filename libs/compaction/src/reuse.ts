// How often a model draws on an old result. The constants are a Poisson fit to public Claude Code and
// Codex sessions, in which a later call used a name or a line that only the result held.

export interface Evidence {
  /** Names that are in no prose, no call and no later result. A superseded read has none. */
  ownNames: number;
  /** Whether the model or the user has already taken a name from it. */
  isCited: boolean;
  readonly isFile: boolean;
}

export function localScore({ ownNames, isCited, isFile }: Evidence): number {
  const intensity = 0.0077 * (1 + ownNames) ** 0.6 * (isCited ? 2.3 : 1) * (isFile ? 1.65 : 1);
  return -Math.expm1(-intensity);
}

/** The chance that one request draws on a result, this many requests and user turns after it came in. */
export const reuseRate = (score: number, requests: number, userTurns: number): number =>
  -Math.log1p(-score) * Math.max(1, requests) ** -0.85 * (1 + userTurns) ** -0.3;
