import { afterAll, afterEach, beforeAll, describe, expect, it } from '@jest/globals';
import { WIRE_FORMATS } from '@jev/conversation';
import { dollarsFor, ModelTable } from '@jev/economics';
import { errorAnswer } from '../support/mock-provider/index.ts';
import { startStack } from '../support/stack.ts';
import { sleep, waitFor } from '../support/wait.ts';
import { builder, builds, compacted, lastTurn, outputOf, recalled, stubsIn } from './rig.ts';

const models = new ModelTable();
const billOf = (turns) =>
  turns.reduce((sum, { usage, model }) => sum + dollarsFor(usage, models.lookup(model)), 0);

function useStack(options = {}) {
  const used = {};
  beforeAll(async () => (used.stack = await startStack({ script: builds, ...options })));
  afterEach(() => {
    expect(used.stack.provider.refusals).toEqual([]);
    used.stack.provider.reset();
  });
  afterAll(() => used.stack.close());
  return used;
}

describe('with default settings', () => {
  const used = useStack();

  it.each(WIRE_FORMATS)(
    'sets results aside in %s, changes no prose or call, and recall gives them back',
    async (format) => {
      const { stack } = used;
      const agent = builder(stack, format);
      const [stub] = await compacted(stack, agent);
      const relayed = lastTurn(stack);
      const build = relayed.results.findIndex(({ text }) => text === stub);
      expect((await recalled(stack, stub)).trimEnd()).toBe(outputOf(build));
      expect(relayed.tools.map(({ name }) => name)).toContain(/call (\w+) with id/.exec(stub)[1]);

      const [own, sent] = [agent.history, relayed.body].map((each) =>
        JSON.stringify(each).match(/Building \d+|Build \d+ times|(?<=")build \d+(?=\\*")/g),
      );
      expect(sent).toEqual(own);
    },
  );

  it.each(['messages', 'responses'])(
    'reports a saving in %s within three points of a direct run',
    async (format) => {
      const { stack } = used;
      const run = async (url) => {
        stack.provider.reset();
        const agent = builder(stack, format, { url });
        for (let turn = 0; turn < 4; turn++) await agent.ask('Build 10 times');
        expect(stack.provider.refusals).toEqual([]);
        return billOf(stack.provider.turns);
      };
      const before = await stack.gateway.metric('jev_net_saved_dollars');
      const [relayed, direct] = [await run(stack.url), await run(stack.provider.url)];
      const reported = (await stack.gateway.metric('jev_net_saved_dollars')) - before;
      expect(relayed).toBeLessThan(0.9 * direct);
      expect(Math.abs(reported - (direct - relayed)) / direct).toBeLessThan(0.03);
    },
  );

  it('shows a loss when tokens fall but cache writes rise', async () => {
    const { stack } = used;
    const agent = builder(stack, 'messages', { model: 'claude-sonnet-5-6' });
    await agent.ask('Build 5 times');
    const model = { model: 'claude-sonnet-5-6' };
    await waitFor('a batch', async () => {
      await agent.say('Go on').step();
      return stubsIn(lastTurn(stack)).length;
    });
    expect(await stack.gateway.metric('jev_saved_tokens', model)).toBeGreaterThan(0);
    expect(await stack.gateway.metric('jev_net_saved_dollars', model)).toBeLessThan(0);
  });

  it('sends the same stub bytes on a retry, after a restart, in a resumed session, and when switched off', async () => {
    const { stack } = used;
    const agent = builder(stack, 'messages');
    const stubs = await compacted(stack, agent);
    const before = lastTurn(stack).bytes;
    await agent.retry();
    expect(lastTurn(stack).bytes).toEqual(before);
    stack.gateway = await stack.gateway.restart('SIGKILL');
    await agent.fork({ headers: { 'x-jev-gateway': 'off' } }).ask('Build 8 times');
    expect(stubsIn(lastTurn(stack))).toEqual(stubs);
  });

  it('repeats a batch on a retry from which the client has dropped its thinking', async () => {
    const { stack } = used;
    const agent = builder(stack, 'messages');
    await agent.ask('Build 10 times');
    const stubs = await waitFor('a batch', async () => {
      await agent.say('Build 0 times').step();
      return stubsIn(lastTurn(stack)).length && stubsIn(lastTurn(stack));
    });
    agent.history = agent.rewind().history.map(({ role, content }) => ({
      role,
      content: Array.isArray(content) ? content.filter(({ type }) => type !== 'thinking') : content,
    }));
    expect((await agent.step()).status).toBe(200);
    expect(stubsIn(lastTurn(stack))).toEqual(stubs);
  });

  it('keeps each reasoning item with the item that follows it, and the order of the thinking that stays', async () => {
    const { stack } = used;
    const agent = builder(stack, 'responses');
    await compacted(stack, agent);
    const withNext = (items) =>
      items.flatMap((item, i) => (item.type === 'reasoning' ? JSON.stringify([item, items[i + 1]]) : []));
    const [own, sent] = [agent.history, lastTurn(stack).body.input].map(withNext);
    expect(sent.length).toBeGreaterThan(0);
    expect(own.filter((each) => sent.includes(each))).toEqual(sent);
  });

  it('leaves thinking and server tool blocks as they are when results around them are cut', async () => {
    const { stack } = used;
    const agent = builder(stack, 'messages', { model: 'claude-opus-5' });
    const served = [
      { type: 'server_tool_use', id: 'srvtoolu_1', name: 'web_search', input: { query: 'jev' } },
      { type: 'web_search_tool_result', tool_use_id: 'srvtoolu_1', content: [] },
    ];
    await agent.say('Build 30 times').step();
    agent.history.findLast(({ role }) => role === 'assistant').content.splice(1, 0, ...served);
    await waitFor('stubs', async () => (await agent.step()) && stubsIn(lastTurn(stack)).length);
    const replies = (messages) => messages.filter(({ role }) => role === 'assistant');
    expect(replies(lastTurn(stack).body.messages)).toEqual(replies(agent.history).slice(0, -1));
  });

  it('treats redacted thinking as thinking: none is voided within a turn, and it goes with a batch after', async () => {
    const { stack } = used;
    const agent = builder(stack, 'messages');
    const redactedIn = (messages) => JSON.stringify(messages).split('"redacted_thinking"').length - 1;
    const redact = (part) =>
      part.type === 'thinking' ? { type: 'redacted_thinking', data: part.signature } : part;
    const step = async () => {
      const { calls } = await agent.step();
      const reply = agent.history.findLast(({ role }) => role === 'assistant');
      reply.content = reply.content.map(redact);
      return calls.length;
    };
    agent.say('Build 20 times');
    while (await step());
    expect([stubsIn(lastTurn(stack)), redactedIn(lastTurn(stack).body.messages)]).toEqual([[], 20]);

    await waitFor('a batch', async () => {
      agent.say('Build 0 times');
      await step();
      return stubsIn(lastTurn(stack)).length;
    });
    const left = redactedIn(lastTurn(stack).body.messages);
    expect(left).toBeLessThan(5);
    agent.say('Build 0 times');
    await step();
    expect([redactedIn(lastTurn(stack).body.messages), lastTurn(stack).droppedThinking]).toEqual([
      left + 1,
      0,
    ]);
  });

  it('sets nothing aside that could not be had back, when the client does not offer recall', async () => {
    const { stack } = used;
    const agent = builder(stack, 'responses', { offersRecall: false });
    for (let turn = 0; turn < 2; turn++) await agent.ask('Build 10 times');
    expect(stubsIn(lastTurn(stack))).toEqual([]);
  });

  it('goes on without stubs where the provider refuses them, and soon stops trying', async () => {
    const { stack } = used;
    let refusals = 0;
    stack.provider.script = (request) =>
      stubsIn(request).length && ++refusals ? errorAnswer('chat', 400, 'No') : builds(request);
    const agent = builder(stack, 'chat');
    for (let turn = 0; turn < 3; turn++) await agent.ask('Build 10 times');
    expect(refusals).toBeGreaterThan(0);
    expect(refusals).toBeLessThanOrEqual(3);
    stack.provider.script = builds;
  });

  it("tells the client of the tokens set aside once its own history nears the model's window", async () => {
    const { stack } = used;
    const agent = builder(stack, 'chat', { model: 'gpt-4o' });
    const hidden = (step) => {
      const { input, cacheRead, cacheWrite } = lastTurn(stack).usage;
      return Number(/"prompt_tokens":(\d+)/.exec(step.received)[1]) - input - cacheRead - cacheWrite;
    };
    await compacted(stack, agent);
    expect(hidden(await agent.say('Go on').step())).toBe(0);
    const steps = await agent.ask('Build 12 times');
    expect(hidden(steps.at(-1))).toBeGreaterThan(
      0.8 * stubsIn(lastTurn(stack)).length * (outputOf(1).length / 4),
    );
  });
});

describe('after a pause', () => {
  const timeScale = 0.003;
  const used = useStack({ timeScale, env: { JEV_TIME_SCALE: `${timeScale}` } });
  const pause = () => sleep(6 * 60_000 * timeScale);

  it('the compacted part outlasts the next one, also for a side request and when switched off', async () => {
    const { stack } = used;
    const agent = builder(stack, 'messages', { runTool: () => 'Some words of no great length. '.repeat(10) });
    await agent.ask('Build 25 times');
    await pause();
    await agent.ask('Build 1 times');
    const written = stack.provider.turns.at(-2).usage.cacheWriteLong;
    expect(written).toBeGreaterThan(1000);

    await pause();
    await agent.fork().say('Your task is to create a detailed summary of the conversation').step();
    expect(lastTurn(stack).usage).toMatchObject({ cacheRead: written, cacheWriteLong: 0 });
    await agent
      .fork({ headers: { 'x-jev-gateway': 'off' } })
      .say('Go on')
      .step();
    expect(lastTurn(stack).usage.cacheRead).toBeGreaterThanOrEqual(written);
    expect(lastTurn(stack).usage.cacheWriteLong).toBe(0);
  });
});

describe('in shadow mode', () => {
  const used = useStack({ env: { JEV_COMPACTION: 'shadow', JEV_ROUTING: 'off' } });

  it('every request goes as it came, and what would have been saved is reported', async () => {
    const { stack } = used;
    const agent = builder(stack, 'messages');
    const steps = [];
    for (let turn = 0; turn < 4; turn++) steps.push(...(await agent.ask('Build 10 times')));
    expect(stack.provider.turns.every(({ bytes }, i) => bytes.equals(steps[i].sent))).toBe(true);
    expect(await stack.gateway.metric('jev_net_saved_dollars')).toBe(0);
    const shadowDollars = await waitFor('the report', async () => {
      const report = await (await fetch(`${stack.url}/jev/insights/overview`)).text();
      return Number(/"shadowDollars":([\d.]+)/.exec(report)[1]);
    });
    expect(shadowDollars).toBeGreaterThan(0.1 * billOf(stack.provider.turns));
  });
});
