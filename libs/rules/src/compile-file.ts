import type { KeyPath, YamlFile } from '@jev/config';
import { agentArgsOf } from './agent-args.ts';
import type { Condition, Example, Rule, RuleSet, TeamRule } from './rule-set.ts';
import type { RulesFile } from './schema.ts';

type WrittenRule = RulesFile['rules'][number];
type WrittenCondition = Omit<WrittenRule['match'], 'all'>;

const isEmpty = (written: object) => Object.values(written).every((value) => value === undefined);

const conditionOf = (written: WrittenCondition): Condition => ({
  text: written.text,
  path: written.path,
  requiresDirty: written.require_git_dirty || undefined,
  changedExtensions: written.changed_extensions,
});

function conditionsOf({ match, require_git_dirty, changed_extensions }: WrittenRule) {
  const { all = [], ...own } = match;
  const hasText = Boolean(own.text) || all.some(({ text }) => text);
  const written = [
    { ...own, path: hasText ? undefined : own.path },
    ...all,
    { require_git_dirty, changed_extensions },
  ];
  return {
    conditions: written.map(conditionOf).filter((condition) => !isEmpty(condition)),
    bonusPaths: hasText ? own.path : undefined,
  };
}

function compileRule(written: WrittenRule, file: YamlFile, at: KeyPath): Rule {
  const { name, match, route = {} } = written;
  const fault = (cause: string) => file.fault(at, `rule ${JSON.stringify(name)} ${cause}`);
  const repeated = Object.keys(route).find((key) => key in written);
  if (repeated) throw fault(`gives ${repeated} both in and beside its route`);

  const { action, agent, score, ...options } = { ...written, ...route };
  const target = agent ?? (action === 'direct' ? action : undefined);
  if (!target) throw fault('needs an agent, or "action: direct"');
  if (action && (action === 'direct') !== (target === 'direct'))
    throw fault(`cannot have both "action: ${action}" and "agent: ${target}"`);
  if (score === undefined) throw fault('needs a score');
  if (isEmpty(match)) throw fault('has an empty match; "all: []" matches every request');
  if (target === 'direct' && (options.effort || options.model || options.args))
    throw fault('is direct, so it has no agent to give arguments to');

  const agentArgs = target === 'direct' ? [] : agentArgsOf(target, options);
  return { name, place: file.placeOf(at), target, score, agentArgs, ...conditionsOf(written) };
}

function compileTeamRule(written: RulesFile['team_rules'][number], file: YamlFile, at: KeyPath): TeamRule {
  const { name, action, tool } = written;
  if ((action === 'pass') === Boolean(tool)) {
    const cause = tool ? 'passes, so it cannot name a tool' : `needs a tool to ${action}`;
    throw file.fault(at, `team rule ${JSON.stringify(name)} ${cause}`);
  }
  const { last_result: lastResult, ...match } = written.match;
  return { name, place: file.placeOf(at), action, tool, match: { ...match, lastResult } };
}

function examplesOf({ rules, examples }: RulesFile, file: YamlFile): Example[] {
  const ofRules = rules.flatMap(({ name, examples: own }, rule) =>
    own.map((example, index) => ({
      ...(!example.route && { rule: name }),
      ...example,
      place: file.placeOf(['rules', rule, 'examples', index]),
    })),
  );
  const general = examples.map((example, index) => {
    const at = ['examples', index];
    if (!example.route && !example.rule) throw file.fault(at, 'this example needs a route or a rule');
    return { ...example, place: file.placeOf(at) };
  });
  return [...ofRules, ...general];
}

function refuseRepeatedNames(written: RulesFile, file: YamlFile): void {
  for (const section of ['rules', 'splits', 'team_rules'] as const) {
    const seen = new Set<string>();
    for (const [index, { name }] of written[section].entries()) {
      if (seen.has(name))
        throw file.fault([section, index], `the name ${JSON.stringify(name)} is used twice`);
      seen.add(name);
    }
  }
}

/** One file, without what it includes. */
export function compileFile(written: RulesFile, file: YamlFile): RuleSet {
  refuseRepeatedNames(written, file);
  const profiles = Object.entries(written.profiles ?? {}).map(([name, { claude_code, ...weights }]) => [
    name.replaceAll('_', '-'),
    { ...weights, 'claude-code': claude_code },
  ]);
  return {
    rules: written.rules.map((rule, index) => compileRule(rule, file, ['rules', index])),
    splits: written.splits.map(({ name, parts }, index) => ({
      name,
      place: file.placeOf(['splits', index]),
      parts: parts.map(({ text, agent, ...options }) => ({
        text,
        agent,
        agentArgs: agentArgsOf(agent, options),
      })),
    })),
    profiles: Object.fromEntries(profiles),
    teamRules: written.team_rules.map((rule, index) => compileTeamRule(rule, file, ['team_rules', index])),
    examples: examplesOf(written, file),
  };
}
