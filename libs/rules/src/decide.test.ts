import { describe, expect, it, jest } from '@jest/globals';
import * as fc from 'fast-check';
import { compileRules } from './compile.lazy.ts';
import { checkRules, decide, isUnsure, planSplit, policyOf } from './index.ts';

const compile = (text) => compileRules({ path: 'rules.yaml', text }).ruleSet;
const rulesOf = (...rules) => compile(`rules:\n${rules.map((rule) => `  - { ${rule} }\n`).join('')}`);
const SETTINGS = { defaultAgent: 'claude-code', scoreThreshold: 50 };

function ask(ruleSet, text, { changed = [], isDirect = true, ...settings } = {}) {
  const changedFiles = jest.fn(() => changed);
  const policy = policyOf({ ...SETTINGS, ...settings }, ruleSet);
  const decision = decide(ruleSet.rules, { text, isDirect: () => isDirect, changedFiles }, policy);
  return { ...decision, name: decision.rule?.name, gitCalls: changedFiles.mock.calls.length };
}

const BOTH_SPELLINGS = compile(`rules:
  - name: tests
    match: { text: [unit test, 单测], path: [/tests/, _test.go] }
    route: { agent: codex, score: 80 }
  - name: lookup
    match: { text: [在哪里, where is], path: ["src/**"] }
    action: direct
    score: 95
  - name: fallback
    match: { all: [] }
    action: forward
    agent: claude-code
    score: 40
`);

describe('a decision', () => {
  it.each([
    ['add Unit Tests', 'codex', 80, 'tests'],
    ['给 a_test.go 补单测', 'codex', 85, 'tests'],
    ['Foo 在哪里', 'direct', 95, 'lookup'],
    ['tidy tests/a_test.go', 'claude-code', 40, 'fallback'],
  ])('sends %s to %s', (text, target, score, name) => {
    expect(ask(BOTH_SPELLINGS, text)).toMatchObject({ target, score, name, gitCalls: 0 });
  });

  it('counts no direct rule for a request that does not parse', () => {
    expect(ask(BOTH_SPELLINGS, 'where is the bug', { isDirect: false })).toMatchObject({
      target: 'claude-code',
      hasWinner: false,
    });
  });

  it('adds scores up per target, and names its best rule', () => {
    const rules = rulesOf(
      'name: a, match: { text: x }, agent: codex, score: 30',
      'name: b, match: { text: x }, agent: claude-code, score: 60',
      'name: c, match: { text: x }, agent: codex, score: 35',
    );
    expect(ask(rules, 'x')).toMatchObject({ target: 'codex', score: 65, name: 'c' });
    expect(isUnsure(ask(rules, 'x'))).toBe(true);
    expect(isUnsure(ask(BOTH_SPELLINGS, 'unit test'))).toBe(false);
  });

  it('breaks a tie by rule order', () => {
    const pair = ['codex', 'claude-code'].map(
      (agent) => `name: ${agent}, match: { text: x }, agent: ${agent}, score: 60`,
    );
    expect(ask(rulesOf(...pair), 'x').target).toBe('codex');
    expect(ask(rulesOf(...pair.toReversed()), 'x').target).toBe('claude-code');
  });

  it('goes to the default agent below the threshold', () => {
    const rules = rulesOf('name: a, match: { text: x }, agent: codex, score: 49, effort: low');
    expect(ask(rules, 'x')).toMatchObject({ target: 'claude-code', score: 0, name: undefined });
    expect(ask(rules, 'x', { scoreThreshold: 49 }).target).toBe('codex');
    expect(ask(BOTH_SPELLINGS, 'hello', { defaultAgent: 'codex' }).target).toBe('codex');
  });

  it('needs every condition under all', () => {
    const rules = rulesOf(
      'name: a, match: { all: [{ text: x }, { text: y }, { path: "*.go" }] }, agent: codex, score: 60',
    );
    expect(['x y a.go', 'x a.go', 'x y'].map((text) => ask(rules, text).name)).toEqual([
      'a',
      undefined,
      undefined,
    ]);
  });

  it('is reweighted by a profile', () => {
    const rules = compile(`
      profiles: { Claude-First: { claude-code: 2 } }
      rules:
        - { name: a, match: { text: x }, agent: claude-code, score: 80 }
        - { name: b, match: { text: x }, agent: codex, score: 70 }`);
    expect(ask(rules, 'x', { profile: 'cost-effective' })).toMatchObject({ target: 'codex', score: 91 });
    expect(ask(rules, 'x', { profile: 'low-latency' }).target).toBe('codex');
    expect(ask(rules, 'x', { profile: 'claude-first' })).toMatchObject({ target: 'claude-code', score: 160 });
    expect(() => ask(rules, 'x', { profile: 'constructor' })).toThrow(
      'there are cost-effective, low-latency, claude-first',
    );
  });

  it("spells effort as each agent's command line does", () => {
    const { rules } = rulesOf(
      'name: a, match: { text: x }, route: { agent: codex, score: 1, effort: low }',
      'name: b, match: { text: x }, agent: claude-code, score: 1, effort: low, model: haiku, args: [--verbose]',
    );
    expect(rules.map(({ agentArgs }) => agentArgs)).toEqual([
      ['-c', 'model_reasoning_effort="low"'],
      ['--effort', 'low', '--model', 'haiku', '--verbose'],
    ]);
  });
});

describe('git', () => {
  const rules = rulesOf(
    'name: review, match: { text: review, require_git_dirty: true }, agent: codex, score: 60',
    'name: python, match: { text: tidy, changed_extensions: [py, .PYI] }, agent: codex, score: 60',
    'name: design, match: { text: design }, agent: claude-code, score: 90',
  );

  it('is asked once when it could change the route', () => {
    expect(ask(rules, 'review', { changed: ['a'] })).toMatchObject({ name: 'review', gitCalls: 1 });
    expect(ask(rules, 'review')).toMatchObject({ target: 'claude-code', gitCalls: 1 });
    expect(ask(rules, 'tidy', { changed: ['a.ts', 'b.pyi'] }).name).toBe('python');
    expect(ask(rules, 'tidy', { changed: ['a.py.txt'] }).name).toBeUndefined();
  });

  it('is not asked when it could not', () => {
    expect(ask(rules, 'hello').gitCalls).toBe(0);
    expect(ask(rules, 'review the design')).toMatchObject({
      gitCalls: 0,
      shares: [{ outcome: 'git-skipped' }, {}],
    });
    expect(ask(rules, 'review', { defaultAgent: 'codex' }).gitCalls).toBe(0);
  });

  it('is never skipped where its answer would have given another route', () => {
    const rule = fc.record({
      agent: fc.constantFrom('codex', 'claude-code', 'direct'),
      score: fc.constantFrom(10, 25, 45, 50, 55),
      path: fc.constantFrom('', 'a.go', 'b.py'),
      hasText: fc.boolean(),
    });
    const property = fc.property(
      fc.array(rule, { maxLength: 5 }),
      fc.subarray(['a.go', 'b.py']),
      (specs, changed) => {
        const ruleSet = rulesOf(
          ...specs.map(({ agent, score, path, hasText }, index) => {
            const match = [(hasText || !path) && 'text: x', path && `path: ${path}`].filter(Boolean);
            return `name: r${index}, match: { ${match} }, agent: ${agent}, score: ${score}`;
          }),
        );
        // Paths that the request names count as changed ones do, and need no git.
        expect(ask(ruleSet, 'x', { changed }).target).toBe(ask(ruleSet, `x ${changed.join(' ')}`).target);
      },
    );
    fc.assert(property, { seed: 4, numRuns: 300 });
  });
});

describe('a split', () => {
  const { splits } = compile(`splits:
    - name: both
      parts: [{ text: [test, 测试], agent: codex }, { text: [docs, 文档], agent: claude-code }]`);
  const partsOf = (text) => planSplit(splits, text)?.parts.map((part) => part.text);

  it.each([
    ['add tests, and update the API docs', ['add tests', 'update the API docs']],
    [
      'update the docs and add tests for login and logout',
      ['add tests for login and logout', 'update the docs'],
    ],
    ['给 a.ts 补充测试，并更新 API 文档', ['给 a.ts 补充测试', '更新 API 文档']],
    ['补充合并逻辑的测试并更新文档', ['补充合并逻辑的测试', '更新文档']],
    ['更新文档，并发测试也补上', ['并发测试也补上', '更新文档']],
  ])('cuts %s', (text, parts) => expect(partsOf(text)).toEqual(parts));

  it.each([
    'add tests',
    'add tests for the docs, and update the docs',
    'fix the bug, add tests, and update the docs',
    'add tests, then update the docs',
    "add tests, and don't touch the docs",
    'add tests, don’t touch the docs',
    'delete the old tests, but keep the docs',
    'why do the tests fail, and what do the docs say?',
    '写测试，别改文档',
    '先补测试，再更新文档',
  ])('leaves %s whole', (text) => expect(partsOf(text)).toBeUndefined());
});

describe('checking rules', () => {
  it('finds failing examples, rules that never win, and rules on a path alone', () => {
    const ruleSet = compile(`rules:
      - { name: strong, match: { text: x }, agent: codex, score: 90, examples: [x] }
      - { name: weak, match: { text: x }, agent: claude-code, score: 60, examples: [x y] }
      - { name: go, match: { path: .go }, agent: codex, score: 60, examples: [{ input: hi, changed: [a.go] }] }`);
    expect(checkRules(ruleSet, policyOf(SETTINGS, ruleSet), () => false)).toEqual({
      exampleCount: 3,
      failures: [
        { place: 'rules.yaml:3', message: '"x y" should go by rule weak, but goes to codex by rule strong' },
      ],
      warnings: [
        { place: 'rules.yaml:3', message: expect.stringContaining('weak never wins') },
        { place: 'rules.yaml:4', message: expect.stringContaining('go matches on a path alone') },
      ],
    });
  });
});
