// How often a model draws on an old result. The constants come from a Poisson fit to public Claude Code
// and Codex sessions, counting each call that used a name or a line which only that result held.

/** `opened` is a file read with the client's own tool, which it demands before an edit; `printed` one read in a shell. */
export type Source = 'opened' | 'printed' | 'report' | 'other';

const WEIGHTS: Record<Source, number> = { opened: 2.8, printed: 1.4, report: 2, other: 1 };
const RECENT_BLOCKS = 40;

export interface Evidence {
  readonly source: Source;
  /** Names that are in no prose, no call and no later result. A superseded read has none. */
  ownNames: number;
  /** The last block in which the model or the user took a name from it. */
  citedAt?: number;
}

/** Scores are probabilities, and weights are what multiplies. A score of 1 has infinite weight. */
export const weightOf = (score: number): number => -Math.log1p(-score);
export const scoreOf = (weight: number): number => -Math.expm1(-weight);

export const isJustCited = ({ citedAt = -Infinity }: Evidence, blockCount: number): boolean =>
  blockCount - citedAt < RECENT_BLOCKS;

export function localScore(evidence: Evidence, blockCount: number): number {
  const { source, ownNames, citedAt } = evidence;
  const cited = citedAt === undefined ? 1 : isJustCited(evidence, blockCount) ? 2.7 : 1.8;
  return scoreOf(0.0077 * (1 + ownNames) ** 0.6 * cited * WEIGHTS[source]);
}

/** How many of the next `horizon` requests will draw on a result that came in this many requests and user turns ago. */
export const expectedDraws = (score: number, age: number, userTurns: number, horizon: number): number =>
  horizon * weightOf(score) * (age + horizon / 3) ** -0.85 * (1 + userTurns) ** -0.3;
