import { join } from 'node:path';
import { readTextFile } from '@jev/config';
import { compileRules } from './compile.lazy.ts';
import { fold, matchesAny, type FoldedText } from './pattern.ts';
import type { TeamRule } from './rule-set.ts';

/** Each is read at most once, and only if a rule needs it, so a getter can put off decoding. */
export interface TeamFacts {
  readonly prompt?: string;
  readonly model?: string;
  readonly client?: string;
  readonly lastResult?: string;
}

export interface TeamMatch {
  readonly rule: string;
  readonly action: TeamRule['action'];
  /** Set unless the action is to pass. */
  readonly tool?: string;
}

export interface TeamRules {
  readonly size: number;
  /** The first rule whose conditions all hold. */
  match(facts: TeamFacts): TeamMatch | undefined;
}

const CHEAPEST_FIRST = ['client', 'model', 'prompt', 'lastResult'] as const;

function teamRulesOf(rules: readonly TeamRule[]): TeamRules {
  return {
    size: rules.length,
    match(facts) {
      const folded: { -readonly [Fact in keyof TeamFacts]?: FoldedText } = {};
      const found = rules.find(({ match }) =>
        CHEAPEST_FIRST.every(
          (fact) => !match[fact] || matchesAny(match[fact], (folded[fact] ??= fold(facts[fact] ?? ''))),
        ),
      );
      return found && { rule: found.name, action: found.action, ...(found.tool && { tool: found.tool }) };
    },
  };
}

export const rulesPath = (configDirectory: string): string => join(configDirectory, 'rules.yaml');

/** The `team_rules` of rules.yaml; none if there is no such file. Throws a UserError for a faulty one. */
export function loadTeamRules(configDirectory: string): TeamRules {
  const path = rulesPath(configDirectory);
  const text = readTextFile(path);
  return teamRulesOf(text === undefined ? [] : compileRules({ path, text }).ruleSet.teamRules);
}
