export { checkRules, type Finding, type RulesCheck } from './check.ts';
export { decide, isUnsure, standingOf, type Decision, type Share, type Standing } from './decide.ts';
export { loadRules, type CompiledRules } from './load.ts';
export { policyOf } from './policy.ts';
export { AGENTS, type Agent, type Rule, type RuleSet, type Target } from './rule-set.ts';
export { planSplit, type PlannedPart, type SplitPlan } from './split.ts';
export { STARTER_RULES } from './starter.ts';
export { loadTeamRules, rulesPath, type TeamFacts, type TeamMatch, type TeamRules } from './team-rules.ts';
