import type { Policy } from './policy.ts';
import { TARGETS, type Rule, type Target } from './rule-set.ts';
import {
  changesOf,
  EVERY_CHANGE,
  NO_CHANGES,
  rulesMatchingWords,
  scorerFor,
  type Changes,
} from './scoring.ts';

export interface Request {
  readonly text: string;
  /** Whether all of the text parses as a direct operation. Asked only if a direct rule's words match. */
  isDirect(): boolean;
  /** Asked only if the answer could change the route. */
  changedFiles(): readonly string[];
}

export interface Share {
  readonly rule: Rule;
  /** `git-skipped` needs a change in git, which could not have altered the route. */
  readonly outcome: 'matched' | 'unmatched' | 'not-direct' | 'git-skipped';
  /** After the profile's weight. */
  readonly points: number;
}

export interface Standing {
  readonly target: Target;
  readonly score: number;
  /** The target's rule with the most points. */
  readonly rule?: Rule;
}

export interface Decision extends Standing {
  /** False when no target reached the threshold, so that the default agent gets the request. */
  readonly hasWinner: boolean;
  /** The targets that a rule matched for, best first. */
  readonly standings: readonly Standing[];
  /** In rule order, for the rules whose words match. */
  readonly shares: readonly Share[];
  readonly askedGit: boolean;
}

/** Keeps a weight's rounding error from breaking a tie or missing the threshold. */
const rounded = (points: number) => Math.round(points * 100) / 100;

function rank(shares: readonly Share[]): Standing[] {
  const byTarget = new Map<Target, { score: number; top: Share }>();
  for (const share of shares) {
    if (share.outcome !== 'matched') continue;
    const { score, top } = byTarget.get(share.rule.target) ?? { score: 0, top: share };
    byTarget.set(share.rule.target, {
      score: rounded(score + share.points),
      top: share.points > top.points ? share : top,
    });
  }
  // Targets entered the map in rule order, and the sort is stable.
  return [...byTarget]
    .map(([target, { score, top }]) => ({ target, score, rule: top.rule }))
    .sort((one, other) => other.score - one.score);
}

export const standingOf = (target: Target, standings: readonly Standing[]): Standing =>
  standings.find((standing) => standing.target === target) ?? { target, score: 0 };

function settle(shares: readonly Share[], { threshold, defaultAgent }: Policy) {
  const standings = rank(shares);
  const winner = standings.find(({ score }) => score > 0 && score >= threshold);
  return { ...(winner ?? standingOf(defaultAgent, standings)), hasWinner: Boolean(winner), standings };
}

export function decide(rules: readonly Rule[], request: Request, policy: Policy): Decision {
  const candidates = rulesMatchingWords(rules, request.text);
  const isDirect = candidates.some(({ target }) => target === 'direct') && request.isDirect();
  const scoreOf = scorerFor(request.text);
  const sharesGiven = (changes: Changes) =>
    candidates.map((rule): Share => {
      if (rule.target === 'direct' && !isDirect) return { rule, outcome: 'not-direct', points: 0 };
      const score = scoreOf(rule, changes);
      if (score === undefined) return { rule, outcome: 'unmatched', points: 0 };
      return { rule, outcome: 'matched', points: rounded(score * (policy.weights[rule.target] ?? 1)) };
    });

  const [least, most] = [sharesGiven(NO_CHANGES), sharesGiven(EVERY_CHANGE)];
  const withoutGit = settle(least, policy);
  const bestCaseFor = (target: Target) =>
    least.map((share, index) => (share.rule.target === target ? most[index]! : share));
  if (TARGETS.some((target) => settle(bestCaseFor(target), policy).target !== withoutGit.target)) {
    const shares = sharesGiven(changesOf(request.changedFiles()));
    return { ...settle(shares, policy), shares, askedGit: true };
  }
  const shares = least.map((share, index): Share =>
    share.outcome === most[index]!.outcome ? share : { ...share, outcome: 'git-skipped' },
  );
  return { ...withoutGit, shares, askedGit: false };
}

const CLOSE_CALL = 10;

/** Whether no rule wins, or the two agents are all but tied. */
export function isUnsure({ hasWinner, target, standings }: Decision): boolean {
  if (!hasWinner) return true;
  const [first, second] = standings.filter((standing) => standing.target !== 'direct');
  return target !== 'direct' && second !== undefined && first!.score - second.score < CLOSE_CALL;
}
