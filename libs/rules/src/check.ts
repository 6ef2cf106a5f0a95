import { decide, type Decision } from './decide.ts';
import type { Policy } from './policy.ts';
import type { Example, Rule, RuleSet } from './rule-set.ts';

export interface Finding {
  readonly place: string;
  readonly message: string;
}

export interface RulesCheck {
  readonly exampleCount: number;
  readonly failures: readonly Finding[];
  readonly warnings: readonly Finding[];
}

const describe = (route: string | undefined, rule: string | undefined) =>
  [route && `to ${route}`, rule && `by rule ${rule}`].filter(Boolean).join(' ');

function failureOf({ place, input, route, rule }: Example, { target, rule: top }: Decision): Finding[] {
  if ((!route || route === target) && (!rule || rule === top?.name)) return [];
  const went = describe(target, top?.name);
  return [
    { place, message: `${JSON.stringify(input)} should go ${describe(route, rule)}, but goes ${went}` },
  ];
}

const matchesOnPathAlone = ({ conditions }: Rule) =>
  conditions.some(({ path }) => path) && !conditions.some(({ text }) => text);

/** Runs the examples, and finds the rules that deserve a second look. */
export function checkRules(
  { rules, examples }: RuleSet,
  policy: Policy,
  isDirect: (text: string) => boolean,
): RulesCheck {
  const decisions = examples.map(({ input, changed }) =>
    decide(rules, { text: input, isDirect: () => isDirect(input), changedFiles: () => changed }, policy),
  );
  const winners = new Set(decisions.map(({ rule }) => rule));
  const losers = new Set(decisions.flatMap(({ shares }) => shares.map(({ rule }) => rule)));
  const doubtsOf = (rule: Rule) => [
    ...(winners.has(rule)
      ? []
      : [
          `never wins: ${losers.has(rule) ? 'it loses each example that it matches' : 'no example matches it'}`,
        ]),
    ...(matchesOnPathAlone(rule) ? ['matches on a path alone, so one changed file draws every request'] : []),
  ];
  return {
    exampleCount: examples.length,
    failures: examples.flatMap((example, index) => failureOf(example, decisions[index]!)),
    warnings: rules.flatMap((rule) =>
      doubtsOf(rule).map((doubt) => ({ place: rule.place, message: `rule ${rule.name} ${doubt}` })),
    ),
  };
}
