import type { Routing } from '@jev/pre-router';
import type { Share } from '@jev/rules';

const REASONS: Record<Share['outcome'], string> = {
  matched: 'matches',
  unmatched: 'does not match',
  'not-direct': 'matches by its words, but the request is not a literal lookup or replace',
  'git-skipped': 'depends on git, which could not change the route',
};

function everyShare({ ruleSet, shares }: Routing): Share[] {
  const byRule = new Map(shares.map((share) => [share.rule, share]));
  return ruleSet.rules.map((rule) => byRule.get(rule) ?? { rule, outcome: 'unmatched', points: 0 });
}

const explanationOf = (routing: Routing) => ({
  scores: Object.fromEntries(routing.standings.map(({ target, score }) => [target, score])),
  asked_git: routing.askedGit,
  rules: everyShare(routing).map(({ rule, outcome, points }) => ({
    name: rule.name,
    target: rule.target,
    outcome,
    points,
    place: rule.place,
  })),
});

export function asJson(routing: Routing, explains: boolean): string {
  const { target, score, rule, decidedBy, split } = routing;
  return JSON.stringify({
    route: target,
    score,
    match_rule: rule?.name ?? null,
    matched_rule: rule?.name ?? null,
    agent_args: rule?.agentArgs ?? [],
    decided_by: decidedBy,
    split: split && {
      name: split.name,
      parts: split.parts.map(({ text, agent, agentArgs }) => ({ text, agent, agent_args: agentArgs })),
    },
    ...(explains && { explain: explanationOf(routing) }),
  });
}

export function asText(routing: Routing, explains: boolean): string {
  const { target, score, rule, decidedBy, split, standings } = routing;
  const lines = [
    `route: ${target}`,
    `score: ${score}`,
    `rule: ${rule?.name ?? 'none'}`,
    `decided by: ${decidedBy}`,
  ];
  if (rule?.agentArgs.length) lines.push(`arguments: ${rule.agentArgs.join(' ')}`);
  for (const { agent, text } of split?.parts ?? []) lines.push(`part for ${agent}: ${JSON.stringify(text)}`);
  if (!explains) return lines.join('\n');
  const shares = everyShare(routing).map(
    (share) =>
      `${`+${share.points}`.padStart(7)}  ${share.rule.target.padEnd(11)}  ${share.rule.name} ${REASONS[share.outcome]}`,
  );
  const totals = standings.map((standing) => `${`=${standing.score}`.padStart(7)}  ${standing.target}`);
  return [...lines, '', ...shares, ...totals].join('\n');
}
