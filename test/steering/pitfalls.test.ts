import { describe, expect, it } from '@jest/globals';
import { prefers } from '../support/mock-jev.ts';
import { errorAnswer, runsCommands } from '../support/mock-provider/index.ts';
import { tool } from '../support/scripted-agent.ts';
import { fresh, outcomeOf, useRig } from './rig.ts';

const LIST = {
  name: 'list_jobs',
  description: 'Lists the jobs.',
  parameters: { type: 'object', properties: { state: { enum: ['open', 'done'] }, all: { type: 'boolean' } } },
};
const KNOWING = prefers({ tool: 'list_jobs', args: { state: 'done', all: 'true' } });

describe('with the default settings', () => {
  const rig = useRig();
  const lastTurn = () => rig.stack.provider.turns.at(-1);
  const stepWith = (name, format, options?) => {
    rig.jev.script = prefers({ tool: name });
    return rig.stack.agent(format, options).say(fresh()).step();
  };

  it.each([true, false])(
    'an Anthropic request with cache markers keeps its tool_choice (thinking: %s)',
    async (thinking) => {
      expect(outcomeOf(await stepWith('Read', 'messages', { model: 'claude-opus-5', thinking }))).toBe(
        'hint jev',
      );
      expect(lastTurn().body.tool_choice).toBeUndefined();
      expect(lastTurn().text).toMatch(/`Read` tool .*\. Ignore this if it does not fit\./);
    },
  );

  it('direct calls are off, so a tool with no open arguments still goes to the model', async () => {
    rig.jev.script = KNOWING;
    const step = await rig.stack
      .agent('responses', { tools: [LIST], thinking: false })
      .say(fresh())
      .step();
    expect([outcomeOf(step), lastTurn().forcedTool, rig.jev.requests.length]).toEqual([
      'forced jev',
      'list_jobs',
      1,
    ]);
  });

  it.each([
    ['responses', 'gpt-5.5', 'exec_command', { tool_choice: { type: 'function', name: 'exec_command' } }],
    ['chat', 'gpt-4.1', 'bash', { tool_choice: { type: 'function', function: { name: 'bash' } } }],
    [
      'gemini',
      'gemini-2.5-pro',
      'run_shell_command',
      { toolConfig: { functionCallingConfig: { mode: 'ANY', allowedFunctionNames: ['run_shell_command'] } } },
    ],
  ])(
    "forcing a tool uses the shape of %s and the tool's declared name",
    async (format, model, name, shape) => {
      expect(outcomeOf(await stepWith(name, format, { model, thinking: false }))).toBe('forced jev');
      expect(lastTurn().body).toMatchObject(shape);
    },
  );

  it('a namespaced or a hosted tool is never forced', async () => {
    const tools = [{ type: 'web_search' }, { type: 'function', ...tool('run', 'Runs.', 'cmd') }];
    const steps = [
      await stepWith('recall', 'responses'),
      await stepWith('web_search', 'responses', { fields: { tools } }),
    ];
    expect(steps.map(outcomeOf)).toEqual(['hint jev', 'hint jev']);
    expect(rig.stack.provider.turns.map(({ body }) => body.tool_choice)).toEqual(['auto', 'auto']);
  });

  it.each([400, 422])(
    'upstream refuses our edit with %i: the original is resent, and forcing not tried again',
    async (status) => {
      const { provider } = rig.stack;
      rig.jev.script = prefers({ tool: 'exec_command', task: 'feature' });
      provider.script = runsCommands(['ls', 'pwd']);
      const agent = rig.stack.agent('responses').say(fresh());
      await agent.step();
      provider.answerNext(errorAnswer('responses', status, 'No forcing here'));
      const refused = await agent.step();
      expect([refused.status, outcomeOf(refused)]).toEqual([200, 'passthrough upstream_rejected_forced']);
      expect(provider.requests.at(-1).bytes).toEqual(refused.sent);
      await agent.step();
      expect(lastTurn().forcedTool).toBeUndefined();
    },
  );

  it('the last message is a system entry: the hint still lands', async () => {
    rig.jev.script = prefers({ tool: 'Read' });
    const agent = rig.stack.agent('messages').say(fresh());
    agent.history.push({ role: 'system', content: 'Today is a fine day.' });
    expect(outcomeOf(await agent.step())).toBe('hint jev');
    expect(lastTurn().text).toContain('`Read` tool');
    expect(lastTurn().body.messages.at(-1).role).toBe('system');
  });

  it("a hint on one request is replayed on the client's next, which lacks it", async () => {
    rig.jev.script = prefers({ tool: ({ state }) => (state.recent.length ? undefined : 'Bash') });
    rig.stack.provider.script = runsCommands(['ls']);
    const steps = await rig.stack.agent('messages').ask(fresh());
    expect(steps.map(outcomeOf)).toEqual(['hint jev', 'passthrough no_tool_needed']);
    expect(steps[1].sent.toString()).not.toContain('`Bash` tool');
    expect(lastTurn().text.startsWith(rig.stack.provider.turns[0].text)).toBe(true);
  });

  it.each([
    [
      'holds an agent_message',
      (agent) =>
        agent.history.push({
          type: 'agent_message',
          author: '/root',
          recipient: '/root/a',
          content: [{ type: 'encrypted_content', encrypted_content: 'x' }],
        }),
    ],
    ['uses previous_response_id', (agent) => (agent.options.fields = { previous_response_id: 'resp_1' })],
  ])('Codex input %s: it passes through with its tools', async (_, arrange) => {
    const agent = rig.stack.agent('responses').say(fresh());
    arrange(agent);
    const step = await agent.step();
    expect([outcomeOf(step), rig.jev.requests]).toEqual(['passthrough hidden_history', []]);
    expect(rig.stack.provider.requests[0].bytes).toEqual(step.sent);
  });

  it('Codex declares its tools in an additional_tools item: they are found there', async () => {
    expect(outcomeOf(await stepWith('exec', 'responses', { model: 'gpt-6.3-astra' }))).toBe('hint jev');
    expect(Object.keys(rig.jev.requests[0].questions.tool.criteria)).toEqual([
      'exec',
      'apply_patch',
      'view_image',
      'recall',
    ]);
  });

  it.each(['evil"tool', 'evil tool', '<evil>'])(
    'a tool named %s reaches neither Jev nor a hint',
    async (name) => {
      const script = prefers({ tool: 'Read' });
      const raw = { choice: name, confidence: 1, probabilities: { [name]: 1 } };
      rig.jev.script = (id, ...rest) => (id === 'tool' ? { raw } : script(id, ...rest));
      rig.stack.provider.answerNext({ status: 200, body: { content: [] } });
      const agent = rig.stack
        .agent('messages', { tools: [tool(name, 'Helps.', 'x')], stream: false })
        .say(fresh());
      agent.history.push(
        { role: 'assistant', content: [{ type: 'tool_use', id: 'toolu_1', name, input: {} }] },
        { role: 'user', content: [{ type: 'tool_result', tool_use_id: 'toolu_1', content: 'ok' }] },
      );
      const step = await agent.step();
      expect(rig.jev.requests[0].text).not.toContain('evil');
      expect(rig.stack.provider.requests[0].bytes).toEqual(step.sent);
    },
  );

  it.each([
    ['html', 'jev_server_error'],
    ['blocked', 'jev_blocked'],
  ])(
    'Jev returns a multi-line page (%s): the original goes on, with a short reason',
    async (fault, reason) => {
      rig.jev.fault = fault;
      const step = await stepWith('Read', 'messages');
      expect(outcomeOf(step)).toBe(`passthrough ${reason}`);
      expect(lastTurn().bytes).toEqual(step.sent);
    },
  );
});

describe('with direct calls and a model for arguments', () => {
  const rig = useRig({ env: { JEV_DIRECT_CALLS: 'on', JEV_ARGS_MODEL: 'gpt-5.4-mini' } });

  it.each([
    ['messages', 'claude-opus-5'],
    ['responses', 'gpt-5.5'],
    ['chat', 'gpt-4.1'],
  ])(
    'Jev knows every argument: the call is made without the model, and its replay is accepted (%s)',
    async (format, model) => {
      rig.jev.script = KNOWING;
      const agent = rig.stack.agent(format, { model, tools: [LIST], thinking: false }).say(fresh());
      const step = await agent.step();
      expect([outcomeOf(step), rig.stack.provider.requests]).toEqual(['direct jev', []]);
      expect(step.calls).toMatchObject([{ name: 'list_jobs', input: { state: 'done', all: true } }]);
      rig.jev.script = prefers({});
      expect((await agent.step()).text).toBe('Done.');
    },
  );

  it('thinking is on and Jev knows every argument: no call is made up', async () => {
    rig.jev.script = KNOWING;
    const step = await rig.stack
      .agent('messages', { model: 'claude-opus-5', tools: [LIST] })
      .say(fresh())
      .step();
    expect([outcomeOf(step), rig.stack.provider.turns.length]).toEqual(['hint jev', 1]);
  });

  it('a Jev that always wants the same call cannot keep a turn from ending', async () => {
    rig.jev.script = KNOWING;
    const steps = await rig.stack.agent('responses', { tools: [LIST], thinking: false }).ask(fresh(), 20);
    expect(outcomeOf(steps.at(-1))).toBe('passthrough long_run');
  });

  it('only a forced call goes to the cheaper model', async () => {
    rig.jev.script = prefers({ tool: ({ state }) => (state.recent.length ? undefined : 'exec_command') });
    rig.stack.provider.script = runsCommands(['ls']);
    await rig.stack.agent('responses').ask(fresh());
    expect(rig.stack.provider.turns.map(({ model }) => model)).toEqual(['gpt-5.4-mini', 'gpt-5.5']);
  });
});

describe("with a team's rules and no Jev key", () => {
  const rules = `team_rules:
  - { name: deploys, match: { prompt: 部署 }, action: force, tool: exec_command }
  - { name: everything, match: { model: . }, action: pass }`;
  const rig = useRig({ jev: undefined, files: { 'rules.yaml': rules } });

  it('a rule forces its tool once in the user turn', async () => {
    rig.stack.provider.script = runsCommands(['make deploy']);
    const steps = await rig.stack.agent('responses').ask(fresh('部署一下'));
    expect(steps.map(outcomeOf)).toEqual(['forced rule', 'passthrough no_jev_key']);
    expect(steps[0].headers['x-jev-gateway-rule']).toBe('deploys');
  });

  it('one broad rule captures all traffic: each decision names it, and so does a dry run', async () => {
    const agent = rig.stack.agent('messages').say(fresh());
    const dryRun = await fetch(`${rig.stack.url}/router/decide?format=messages`, {
      ...agent.request(),
      method: 'POST',
    });
    expect(await dryRun.json()).toMatchObject({ mode: 'passthrough', reason: 'rule', rule: 'everything' });
    expect((await agent.step()).headers['x-jev-gateway-rule']).toBe('everything');
  });

  it('the gateway says once what is off', () => {
    expect(rig.stack.gateway.output().match(/No Jev key .* are off/g)).toHaveLength(1);
  });
});
