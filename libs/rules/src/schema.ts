import { decimal, oneOf, toggle } from '@jev/config/kinds';
import * as z from 'zod';
import { compileExpression, compilePath } from './compile-pattern.ts';
import { fold } from './pattern.ts';
import { AGENTS, TARGETS } from './rule-set.ts';

const expecting = (what: string) => ({
  error: ({ input }: { input: unknown }) => (input === undefined ? 'is missing' : `must be ${what}`),
});

const mapping = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.strictObject(shape, expecting('"name: value" pairs'));

const text = z.string(expecting('text; put it in quotes')).min(1, 'cannot be empty');

/** Reads a value as a setting of that kind is read. */
const ofKind = <Value>({ accepts, parse }: { accepts: string; parse(text: string): Value | undefined }) =>
  z.string(expecting(accepts)).transform((given, context) => {
    const value = parse(given);
    if (value === undefined) context.addIssue(`must be ${accepts}, not ${JSON.stringify(given)}`);
    return value as Value;
  });

/** One item may stand without the brackets. */
const listOf = <Item extends z.ZodType>(item: Item, least = 0) =>
  z.preprocess((given) => [given ?? []].flat(), z.array(item).min(least, `must list at least ${least}`));

const compiled = <Result>(compile: (source: string) => Result) =>
  text.transform((source, context) => {
    try {
      // YAML reads "\b" in double quotes as a backspace, which would never match.
      if (source.includes('\b')) throw new Error('write \\b in single quotes');
      return compile(source);
    } catch (error) {
      const cause = (error as Error).message.replace('error parsing regexp: ', '');
      context.addIssue(`${JSON.stringify(source)} is not a usable pattern: ${cause}`);
      return z.NEVER;
    }
  });

const expressions = listOf(compiled(compileExpression), 1);
const paths = listOf(compiled(compilePath), 1).transform((lists) => lists.flat());
const extension = text.transform((given) => fold(given.replace(/^\*?\.?/, '.')));
const name = text.regex(/^[^\p{Cc}]+$/u, 'cannot hold control characters');
const score = ofKind(decimal(0, 10_000));
const weight = ofKind(decimal(0, 100));

const gitConditions = {
  require_git_dirty: ofKind(toggle).optional(),
  changed_extensions: listOf(extension, 1).optional(),
};
const condition = { text: expressions.optional(), path: paths.optional(), ...gitConditions };

const agentOptions = {
  effort: ofKind(oneOf('low', 'medium', 'high')).optional(),
  model: text.optional(),
  args: listOf(text).optional(),
};
const route = {
  action: ofKind(oneOf('direct', 'forward')).optional(),
  agent: ofKind(oneOf(...TARGETS)).optional(),
  score: score.optional(),
  ...agentOptions,
};

const example = z.preprocess(
  (given) => (typeof given === 'string' ? { input: given } : given),
  mapping({
    input: text,
    changed: listOf(text).default([]),
    route: ofKind(oneOf(...TARGETS)).optional(),
    rule: text.optional(),
  }),
);

const rule = mapping({
  name,
  match: mapping({ ...condition, all: listOf(mapping(condition)).optional() }),
  ...gitConditions,
  ...route,
  route: mapping(route).optional(),
  examples: listOf(example).default([]),
});

const split = mapping({
  name,
  parts: listOf(mapping({ text: expressions, agent: ofKind(oneOf(...AGENTS)), ...agentOptions }), 2),
});

const teamRule = mapping({
  name,
  match: mapping({
    prompt: expressions.optional(),
    model: expressions.optional(),
    client: expressions.optional(),
    last_result: expressions.optional(),
  }),
  action: ofKind(oneOf('hint', 'force', 'pass')),
  tool: text.regex(/^[\w.:-]+$/, "must be a tool's name: letters, digits and _ . : -").optional(),
});

const profile = mapping({
  direct: weight.optional(),
  claude_code: weight.optional(),
  codex: weight.optional(),
});

export const rulesFileSchema = mapping({
  include: listOf(text).default([]),
  rules: listOf(rule).default([]),
  splits: listOf(split).default([]),
  profiles: z.record(z.string(), profile, expecting('"name: weights" pairs')).nullish(),
  team_rules: listOf(teamRule).default([]),
  examples: listOf(example).default([]),
});

export type RulesFile = z.output<typeof rulesFileSchema>;
