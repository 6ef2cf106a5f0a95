import { UserError, type Settings } from '@jev/config';
import type { Agent, RuleSet, Weights } from './rule-set.ts';

export interface Policy {
  readonly defaultAgent: Agent;
  readonly threshold: number;
  readonly weights: Weights;
}

const SHIPPED_PROFILES: Record<string, Weights> = {
  'cost-effective': { direct: 1.5, codex: 1.3, 'claude-code': 0.8 },
  'low-latency': { direct: 2, codex: 1.15 },
};

function weightsOf(profile: string, { profiles }: RuleSet): Weights {
  const known = new Map(Object.entries({ ...SHIPPED_PROFILES, ...profiles }));
  const weights = known.get(profile.toLowerCase().replaceAll('_', '-'));
  if (weights) return weights;
  throw new UserError(
    `there is no profile ${JSON.stringify(profile)}; there are ${[...known.keys()].join(', ')}`,
  );
}

export const policyOf = (
  { defaultAgent, scoreThreshold, profile }: Pick<Settings, 'defaultAgent' | 'scoreThreshold' | 'profile'>,
  ruleSet: RuleSet,
): Policy => ({
  defaultAgent,
  threshold: scoreThreshold,
  weights: profile ? weightsOf(profile, ruleSet) : {},
});
