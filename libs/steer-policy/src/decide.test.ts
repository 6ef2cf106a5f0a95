import { call, conversationOf, instruction, prompt, prose, result, thinking } from '@jev/conversation/build';
import { loadModelTable } from '@jev/economics';
import { describe, expect, it } from '@jest/globals';
import { decide } from './index.ts';

const models = loadModelTable('/nonexistent');

const tool = (name, traits = {}) => ({
  name,
  description: `Does ${name}.`,
  type: 'function',
  size: 100,
  isDeferred: false,
  isForceable: true,
  ...traits,
});
const TOOLS = [tool('read'), tool('shell'), tool('recall', { namespace: 'mcp', isForceable: false })];
const MANY = [...TOOLS, ...Array.from({ length: 100 }, (_, n) => tool(`t${n}`))];

const GPT = { format: 'responses', model: 'gpt-5.5' };
const CLAUDE = { format: 'messages', model: 'claude-opus-5', isThinking: true };
const MARKER = [{ part: 'history', block: 0, lifetime: 'short' }];

const START = [prompt('Fix the login test')];
const LATER = [...START, call('c1', 'shell', '{}'), result('c1', 'FAIL login')];

const attempt = (parts = {}) => ({ edits: [], overrides: {}, notes: {}, ...parts });
const noted = (steering) => ({ past: [{ step: 0, attempt: attempt({ notes: { steering } }) }] });

/** Gives the decision, and the job if Jev was asked. */
function run(traits, { blocks = START, verdict = {}, failure, history, settings, policy, ...rest } = {}) {
  const conversation = conversationOf(blocks, { tools: TOOLS, ...traits });
  const decided = decide(
    {
      member: 'ann',
      client: 'codex',
      conversation,
      history: { edits: [], past: [], refused: [], ...history },
      model: models.lookup(conversation.model),
      routing: 'auto',
      isHeldOut: false,
      mayAsk: { routing: true, skills: true },
      ...rest,
    },
    {
      settings: {
        minConfidence: 0.7,
        argMinCertainty: 0.8,
        onNone: 'passthrough',
        skills: true,
        ...settings,
      },
      models,
      rows: [],
      rules: { size: 0 },
      isHarmful: () => false,
      ...policy,
    },
  );
  if ('mode' in decided) return { ...decided, job: undefined };
  const sure = { task: 'debugging', need: 0.9, tool: { name: 'read', confidence: 0.9 } };
  return { ...decided.conclude(failure ? {} : { ...sure, ...verdict }, failure), job: decided.job() };
}

const FEATURE = { verdict: { task: 'feature' } };
const naming = (name, confidence = 0.9) => ({ verdict: { tool: { name, confidence } } });

describe('the built-in table', () => {
  it.each([
    ['a large GPT', GPT, FEATURE, 'forced'],
    ['a small GPT', { ...GPT, model: 'gpt-6-luna' }, FEATURE, 'hint'],
    ['a namespaced tool', GPT, naming('recall'), 'hint'],
    ['Claude thinking, on a bug', CLAUDE, {}, 'hint'],
    ['Claude thinking, on a feature', CLAUDE, FEATURE, 'passthrough'],
    ['the same when told always', CLAUDE, { ...FEATURE, routing: 'always' }, 'hint'],
    ['the same with a very large roster', { ...CLAUDE, tools: MANY }, FEATURE, 'hint'],
    ['Claude with cache markers', { ...CLAUDE, isThinking: false, breakpoints: MARKER }, {}, 'hint'],
    ['Claude with neither', { ...CLAUDE, isThinking: false }, {}, 'forced'],
    ['a Claude that refuses forcing', { format: 'messages', model: 'claude-opus-5-5' }, {}, 'hint'],
    ['an unknown model', { ...GPT, model: 'mystery' }, {}, 'hint'],
  ])('%s', (_, traits, options, mode) => expect(run(traits, options).mode).toBe(mode));

  it.each([
    ['low_confidence', naming('read', 0.69)],
    ['need_unclear', { verdict: { need: 0.5 } }],
    ['no_tool_needed', { verdict: { need: 0.1 } }],
    ['jev_bad_answer', naming('absent')],
    ['jev_timeout', { failure: 'jev_timeout' }],
    ['harmful', { policy: { isHarmful: (_, task) => task === 'debugging' } }],
  ])('passes for %s', (reason, options) => {
    expect(run(GPT, options)).toMatchObject({ mode: 'passthrough', reason, hints: [], overrides: {} });
  });

  it('forbids tools only when asked to, and only where it would force', () => {
    const options = { verdict: { need: 0.1 }, settings: { onNone: 'force_none' } };
    expect(run(GPT, options).overrides).toEqual({ toolChoice: 'none' });
    expect(run(CLAUDE, options).mode).toBe('passthrough');
  });

  it("puts the team's rows first, but never forces where that is refused", () => {
    const rows = [
      { model: ['gpt'], task: ['feature'], action: 'pass' },
      { model: ['opus'], action: 'force', minConfidence: 0.5 },
    ];
    expect(run(GPT, { ...FEATURE, policy: { rows } }).reason).toBe('table');
    expect(run(GPT, { policy: { rows } }).mode).toBe('forced');
    expect(run(CLAUDE, { ...naming('read', 0.6), policy: { rows } }).mode).toBe('hint');
  });
});

describe('Jev is not asked when no answer would be acted on', () => {
  const known = (task, more?) => ({ blocks: LATER, history: noted({ task, ...more }) });
  it.each([
    ['routing_off', GPT, { routing: 'off' }],
    ['side_request', { ...GPT, purpose: 'side' }, {}],
    ['hidden_history', { ...GPT, hasHiddenHistory: true }, {}],
    ['hidden_history', { ...GPT, hasHiddenTask: true }, {}],
    ['tool_choice_already_decided', { ...GPT, toolChoice: 'decided' }, {}],
    ['no_tools', { ...GPT, tools: [TOOLS[0], tool('later', { isDeferred: true })] }, {}],
    ['cannot_steer', { ...CLAUDE, acceptsHint: false }, {}],
    ['no_jev_key', GPT, { withoutJev: 'no_jev_key' }],
    ['jev_switched_off', GPT, { mayAsk: { routing: false, skills: true } }],
    ['table', CLAUDE, known('feature')],
    ['table', GPT, { policy: { rows: [{ client: ['codex'], action: 'pass' }] } }],
    ['harmful', CLAUDE, { ...known('debugging'), policy: { isHarmful: () => true } }],
    ['held_out', GPT, { ...known('debugging'), isHeldOut: true }],
    ['long_run', GPT, known('debugging', { run: 8 })],
    ['refused_before', CLAUDE, { history: { refused: [attempt({ edits: [{ kind: 'hint' }] })] } }],
  ])('%s', (reason, traits, options) => {
    expect(run(traits, options)).toMatchObject({ mode: 'passthrough', reason, job: undefined });
  });
});

describe('the kind of task', () => {
  it('is asked once in a user turn, and again in the next', () => {
    const history = noted(run(GPT, FEATURE).notes);
    expect(run(GPT, { blocks: LATER, history })).toMatchObject({
      taskKind: 'feature',
      job: { asksTask: false },
    });
    const next = run(GPT, { blocks: [...LATER, prose('Done'), prompt('Why?')], history });
    expect(next).toMatchObject({ taskKind: 'debugging', job: { asksTask: true } });
    expect(next.job.state).toMatchObject({ request: 'Why?', earlier_request: 'Fix the login test' });
  });

  it('is all that the control arm asks', () => {
    const { job, ...decision } = run(GPT, { isHeldOut: true });
    expect(decision).toMatchObject({
      mode: 'passthrough',
      reason: 'held_out',
      taskKind: 'debugging',
      overrides: {},
    });
    expect(job).toMatchObject({ asksTask: true, tools: undefined, skills: undefined });
  });
});

it('sends calls and results only with a question about tools', () => {
  const recentOf = (isHeldOut) => run(GPT, { blocks: LATER, isHeldOut }).job.state.recent;
  expect([recentOf(false).length, recentOf(true)]).toEqual([2, []]);
});

it('decides and changes nothing in shadow mode', () => {
  const decision = run(GPT, { routing: 'shadow' });
  expect(decision).toMatchObject({ mode: 'passthrough', reason: 'shadow_forced', tool: 'read' });
  expect([decision.hints, decision.overrides]).toEqual([[], {}]);
});

describe('a retry', () => {
  const edits = [{ kind: 'hint', tool: 'shell', text: 'As it was worded then.' }];
  const hinted = { history: { retried: attempt({ edits }) } };
  const forced = { history: { retried: attempt({ overrides: { toolChoice: { force: 'shell' } } }) } };

  it('gets the same hint or forcing, without Jev', () => {
    expect(run(CLAUDE, hinted)).toMatchObject({ reason: 'repeated', hints: edits, job: undefined });
    expect(run(GPT, forced)).toMatchObject({ overrides: { toolChoice: { force: 'shell' } }, job: undefined });
  });

  it('is decided anew when the tool is gone or the model cannot take it', () => {
    expect(run({ ...CLAUDE, tools: [tool('read'), tool('edit')] }, hinted).tool).toBe('read');
    expect(run(CLAUDE, forced)).toMatchObject({ mode: 'hint', tool: 'read' });
    expect(run(CLAUDE, { ...hinted, routing: 'off' }).hints).toEqual([]);
  });
});

it('hints where forcing was refused before', () => {
  const refused = [attempt({ overrides: { toolChoice: { force: 'read' } } })];
  expect(run(GPT, { history: { refused } }).mode).toBe('hint');
});

describe('team rules', () => {
  const ruled = (action, name, test = () => true) => ({
    withoutJev: 'no_jev_key',
    policy: {
      rules: { size: 1, match: (facts) => (test(facts) ? { rule: 'ours', action, tool: name } : undefined) },
    },
  });

  it.each([
    [GPT, 'force', 'shell', 'forced', 'rule'],
    [CLAUDE, 'force', 'shell', 'hint', 'rule'],
    [GPT, 'pass', undefined, 'passthrough', 'rule'],
    [GPT, 'hint', 'absent', 'passthrough', 'rule_tool_missing'],
  ])('work without a key, and are named (%#)', (traits, action, name, mode, reason) => {
    expect(run(traits, ruled(action, name))).toMatchObject({ mode, reason, rule: 'ours', job: undefined });
  });

  it('fire once for a prompt, and each time for a result', () => {
    const again = { blocks: LATER, history: noted(run(GPT, ruled('force', 'shell')).notes) };
    expect(
      run(GPT, { ...again, ...ruled('force', 'shell', ({ prompt }) => /login/.test(prompt)) }).rule,
    ).toBeUndefined();
    expect(
      run(GPT, { ...again, ...ruled('force', 'shell', ({ lastResult }) => /FAIL/.test(lastResult)) }).rule,
    ).toBe('ours');
  });
});

describe('direct calls', () => {
  const tools = [tool('read', { closedArguments: { all: [true, false] } }), tool('shell')];
  const direct = (traits, options = {}) =>
    run({ ...traits, tools }, { settings: { directCalls: true }, ...options });
  const knowing = (certainty) => ({ verdict: { input: { values: { all: true }, certainty } } });

  it('are made when Jev is sure of every argument', () => {
    expect(direct(GPT, knowing(0.9)).directCall).toEqual({ tool: 'read', input: { all: true } });
    expect(direct(GPT, knowing(0.7)).mode).toBe('forced');
  });

  it.each([
    ['they are off', GPT, { settings: {} }],
    ['thinking is on', { ...GPT, isThinking: true }, {}],
    ['the history holds thinking', GPT, { blocks: [...START, thinking('s'), ...LATER.slice(1)] }],
    ['the model binds its thinking', { format: 'messages', model: 'claude-opus-5-5' }, {}],
    ['Gemini would want a signature', { format: 'gemini', model: 'gemini-4-argon' }, {}],
    ['the same, over Chat Completions', { format: 'chat', model: 'gemini-3.1-pro' }, {}],
  ])('are not made when %s', (_, traits, options) => {
    const decision = direct(traits, { ...knowing(1), ...options });
    expect([decision.directCall, decision.job.closedArguments]).toEqual([undefined, undefined]);
  });
});

it("has a cheaper model of the same vendor write a forced call's arguments", () => {
  const modelWith = (argsModel, history?) => run(GPT, { settings: { argsModel }, history }).overrides.model;
  const refused = [attempt({ overrides: { model: 'gpt-5.4-mini', toolChoice: { force: 'read' } } })];
  expect(modelWith('gpt-5.4-mini')).toBe('gpt-5.4-mini');
  expect([
    modelWith('claude-haiku-4-5'),
    modelWith('gpt-6-astra'),
    modelWith('gpt-5.4-mini', { refused }),
  ]).toEqual(Array(3).fill(undefined));
});

describe('skills', () => {
  const CLAUDE_CODE =
    'The following skills are available for use with the Skill tool:\n\n- pdf: Fill in: forms\n- kit:lint\n\n- not: one';
  const listed = (text) => [instruction(text), ...START];

  it.each([
    ['Claude Code', CLAUDE_CODE],
    [
      'Codex',
      '<skills_instructions>\n### Skill roots\n- `r0` = `/x`\n### Available skills\n- pdf: Fill in: forms (file: r0/pdf/SKILL.md)\n- kit:lint: (file: r0/l/SKILL.md)\n### How to use\n- Discovery: no\n</skills_instructions>',
    ],
    [
      'opencode and Gemini CLI',
      '<available_skills>\n<skill>\n<name>pdf</name><description>Fill in: forms</description></skill><skill><name>kit:lint</name></skill><skill><name>do &lt;this&gt;</name></skill></available_skills>',
    ],
  ])('are read as %s lists them', (_, text) => {
    expect(run(CLAUDE, { blocks: listed(text) }).job.skills).toEqual({
      pdf: 'Fill in: forms',
      'kit:lint': null,
    });
  });

  it('are suggested in one ignorable line, whatever the kind of task', () => {
    const decision = run(GPT, { blocks: listed(CLAUDE_CODE), verdict: { skill: 'pdf', task: 'feature' } });
    expect(decision.hints).toEqual([
      { kind: 'hint', text: expect.stringMatching(/^The `pdf` skill .* Ignore .*$/) },
    ]);
    expect(decision.overrides).toEqual({});
  });

  it('are suggested again on a retry only while they are listed', () => {
    const { hints } = run(CLAUDE, { blocks: listed(CLAUDE_CODE), verdict: { skill: 'pdf' } });
    const history = { retried: attempt({ edits: hints }) };
    expect(run(CLAUDE, { blocks: listed(CLAUDE_CODE), history })).toMatchObject({ hints, job: undefined });
    expect(run(CLAUDE, { history }).reason).toBe('jev');
  });

  it.each([
    ['later in the turn', { blocks: [instruction(CLAUDE_CODE), ...LATER] }],
    [
      'after one was loaded',
      { blocks: [...listed(CLAUDE_CODE), call('c', 'Skill', ''), result('c', ''), prompt('Steps')] },
    ],
    [
      'from a tool result',
      { blocks: [...START, call('c', 'read', ''), result('c', CLAUDE_CODE), prompt('Go on')] },
    ],
    ['when switched off', { blocks: listed(CLAUDE_CODE), mayAsk: { routing: true, skills: false } }],
  ])('are not asked about %s', (_, options) => expect(run(CLAUDE, options).job.skills).toBeUndefined());
});

it('tells namesakes apart by their namespace', () => {
  const tools = [
    tool('get', { namespace: 'a' }),
    tool('get', { namespace: 'b' }),
    tool('put', { namespace: 'a' }),
  ];
  expect(Object.keys(run({ ...GPT, tools }).job.tools).sort()).toEqual(['a.get', 'b.get', 'put']);
});
