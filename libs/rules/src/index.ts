export { loadTeamRules, type TeamFacts, type TeamMatch, type TeamRules } from './team-rules.ts';
