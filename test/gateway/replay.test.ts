// The provider binds Claude's thinking to all before it, so it refuses any hint that is replayed differently.
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it } from '@jest/globals';
import { WIRE_FORMATS } from '@jev/conversation';
import { startJev } from '../support/jev-process.ts';
import { prefers, startMockJev } from '../support/mock-jev.ts';
import { errorAnswer, runsCommands } from '../support/mock-provider/index.ts';
import { describeWithRedis } from '../support/redis.ts';
import { startStack } from '../support/stack.ts';
import { waitFor } from '../support/wait.ts';

let stack, jev;
let tasks = 0;
const newAgent = (format = 'messages', options?) => stack.agent(format, options).say(`Find crash ${tasks++}`);
const lastTurn = () => stack.provider.turns.at(-1);
const hinted = (turn = lastTurn()) =>
  turn.parts.flatMap(({ kind, text }) => (kind === 'user' && /\b(Grep|Read|Edit)\b/.exec(text)?.[1]) || []);

/** One request, at which Jev names this tool. Resolves to the hints that the provider saw. */
async function stepWith(agent, tool?) {
  jev.script = prefers({ tool });
  expect((await agent.step()).status).toBe(200);
  return hinted();
}

function useStack(redis) {
  beforeAll(async () => {
    jev = await startMockJev();
    const script = runsCommands(Array(8).fill('ls'));
    stack = await startStack({
      redis,
      jev,
      script,
      workers: ['routing'],
      env: { ...jev.env, JEV_COMPACTION: 'off', JEV_TIMEOUT_MS: '5000' },
    });
  });
  beforeEach(() => stack.provider.reset());
  afterEach(() => expect(stack.provider.refusals).toEqual([]));
  afterAll(() => Promise.all([stack.close(), jev.close()]));
}

function replaysEveryHint() {
  it.each(WIRE_FORMATS)(
    'on each later request, so that every prompt extends the last (%s)',
    async (format) => {
      jev.script = prefers({ tool: ({ questions }) => Object.keys(questions.tool.criteria)[0] });
      const agent = newAgent(format, format === 'messages' ? {} : { model: 'a-model-that-is-only-hinted' });
      const steps = [await agent.step(), await agent.step(), await agent.step()];
      const [first, second, third] = stack.provider.turns.map(({ parts }) => parts);
      expect(steps.map(({ headers }) => headers['x-jev-gateway-mode'])).toContain('hint');
      expect([second.slice(0, first.length), third.slice(0, second.length)]).toEqual([first, second]);
    },
  );

  it('on a retry and a rewind, whatever Jev would say now', async () => {
    const agent = newAgent();
    await stepWith(agent, 'Grep');
    await stepWith(agent, 'Read');
    const [first, second] = stack.provider.requests.map(({ bytes }) => bytes);
    await stepWith(agent.rewind(), 'Edit');
    expect(lastTurn().bytes).toEqual(second);
    await stepWith(agent.rewind(2), 'Edit');
    expect(lastTurn().bytes).toEqual(first);
  });

  it('on each side of a fork', async () => {
    const agent = newAgent();
    await stepWith(agent, 'Grep');
    await stepWith(agent);
    const fork = agent.fork().say('Try another way');
    await stepWith(agent, 'Read');
    await stepWith(fork, 'Edit');
    expect([await stepWith(agent), await stepWith(fork)]).toEqual([
      ['Grep', 'Read'],
      ['Grep', 'Edit'],
    ]);
  });

  it('for a subagent that shares its session', async () => {
    const parent = newAgent();
    const subagent = newAgent('messages', {
      session: parent.options.session,
      headers: { 'x-claude-code-agent-id': 'a1' },
    });
    await stepWith(parent, 'Grep');
    await stepWith(subagent, 'Read');
    expect([await stepWith(parent), await stepWith(subagent)]).toEqual([['Grep'], ['Read']]);
  });

  it('after a switch of model and a new token', async () => {
    const agent = newAgent();
    await stepWith(agent, 'Grep');
    agent.options = { ...agent.options, model: 'claude-sonnet-5-6', headers: { 'x-api-key': 'rotated' } };
    expect(await stepWith(agent)).toEqual(['Grep']);
  });

  it('only in the conversation that had it, of two that share a prefix', async () => {
    const plain = newAgent();
    const steered = plain.fork();
    await stepWith(plain);
    await stepWith(steered, 'Grep');
    expect([await stepWith(plain), await stepWith(steered), await stepWith(plain)]).toEqual([
      [],
      ['Grep'],
      [],
    ]);
  });

  it('but asks Jev again when a new session opens with the same prompt', async () => {
    const first = newAgent();
    const second = first.fork();
    expect([await stepWith(first, 'Grep'), await stepWith(second, 'Read')]).toEqual([['Grep'], ['Read']]);
  });

  it('in Gemini conversations that share a prompt and make the same call', async () => {
    jev.script = prefers({ tool: 'read_file' });
    const steered = newAgent('gemini', { model: 'gemini-of-unknown-make' });
    const plain = steered.fork({ headers: { 'x-jev-gateway': 'off' } });
    for (const agent of [steered, plain, steered, plain]) await agent.step();
    expect(stack.provider.turns.map(({ text }) => text.includes('read_file'))).toEqual([
      true,
      false,
      true,
      false,
    ]);
  });

  it("but gives the client the provider's own error when it refuses the recovery too", async () => {
    const unbound = errorAnswer('messages', 400, 'The block is bound to a different conversation');
    stack.provider.answerNext(
      unbound,
      errorAnswer('messages', 400, 'block_binding: Extra inputs are not permitted'),
    );
    const { status, received } = await newAgent().step();
    expect([status, JSON.parse(received), stack.provider.requests.length]).toEqual([400, unbound.body, 2]);
  });

  it('with the gateway switched off, and when tokens are counted, making no new one', async () => {
    const agent = newAgent();
    await stepWith(agent, 'Grep');
    const { headers, body } = agent.request();
    await (await fetch(`${stack.url}/v1/messages/count_tokens`, { method: 'POST', headers, body })).text();
    expect(`${stack.provider.requests.at(-1).bytes}`.length).toBeGreaterThan(body.length);
    agent.options.headers = { 'x-jev-gateway': 'off' };
    expect(await stepWith(agent, 'Read')).toEqual(['Grep']);
  });

  it('after a request whose result held a bad escape', async () => {
    const agent = newAgent('messages', { runTool: () => 'Listing' });
    await stepWith(agent, 'Grep');
    const { path, headers, body } = agent.request();
    stack.provider.answerNext(errorAnswer('messages', 429, 'Slow down'));
    const broken = `${body}`.replace('Listing', '\\Listing');
    await (await fetch(stack.url + path, { method: 'POST', headers, body: broken })).text();
    expect(await stepWith(agent)).toEqual(['Grep']);
  });

  it('after kill -9', async () => {
    const agent = newAgent();
    await stepWith(agent, 'Grep');
    await stepWith(agent, 'Read');
    stack.gateway = await stack.gateway.restart('SIGKILL');
    expect(await stepWith(agent)).toEqual(['Grep', 'Read']);
  });

  it('but withdraws a new one that the provider refuses, and sends the request once more', async () => {
    const agent = newAgent();
    await stepWith(agent, 'Grep');
    jev.script = prefers({ tool: 'Read' });
    stack.provider.answerNext(errorAnswer('messages', 400, 'No'));
    const { headers } = await agent.step();
    expect(headers).toMatchObject({
      'x-jev-gateway-mode': 'passthrough',
      'x-jev-gateway-reason': 'upstream_rejected_hint',
    });
    expect([stack.provider.requests.length, hinted(), await stepWith(agent)]).toEqual([
      3,
      ['Grep'],
      ['Grep'],
    ]);
  });
}

describe('the embedded ledger replays every hint', () => {
  useStack(false);
  replaysEveryHint();

  it('and a dry run tells the decision without storing it or calling the provider', async () => {
    const agent = newAgent();
    jev.script = prefers({ tool: 'Grep' });
    const dryRun = (query) =>
      fetch(`${stack.url}/router/decide${query}`, { method: 'POST', ...agent.request() });
    expect(await (await dryRun('?format=messages')).json()).toMatchObject({ mode: 'hint', tool: 'Grep' });
    expect(await (await dryRun('?format=responses')).json()).toMatchObject({
      error: { message: expect.stringContaining('responses') },
    });
    expect(stack.provider.requests).toEqual([]);
    expect(await stepWith(agent)).toEqual([]);
  });
});

describeWithRedis('the Redis ledger replays every hint', () => {
  useStack(true);
  replaysEveryHint();

  /** Resolves once a new conversation is steered again. */
  const untilSteering = () =>
    waitFor('steering', async () => (await stepWith(newAgent(), 'Grep')).length, 50_000);

  it('across two gateways that take turns', async () => {
    const other = await startJev(['serve'], stack.env);
    const agent = newAgent();
    for (const [index, tool] of ['Grep', 'Read', undefined, 'Edit', undefined].entries()) {
      agent.options.url = index % 2 ? other.url : stack.url;
      await stepWith(agent, tool);
    }
    await other.stop();
    expect(hinted()).toEqual(['Grep', 'Read', 'Edit']);
  });

  it("from the gateway's own copy while Redis is down, making no new one", async () => {
    const agent = newAgent();
    await stepWith(agent, 'Grep');
    await stepWith(agent, 'Read');
    await stack.redis.stop();
    expect(await stepWith(agent, 'Edit')).toEqual(['Grep', 'Read']);
    await stack.redis.restart();
    await untilSteering();
    expect(await stepWith(agent)).toEqual(['Grep', 'Read']);
  });

  it('from that copy when Redis has lost the end of the log, which it puts back', async () => {
    await stack.redis.command('DEL jev:ledger:used');
    const agent = newAgent();
    for (const tool of ['Grep', undefined, 'Read', undefined]) await stepWith(agent, tool);
    const [log] = /local\S+/.exec(await stack.redis.command('ZRANGE jev:ledger:used -1 -1'));
    expect(await stack.redis.command(`LTRIM jev:ledger:log:${log} 0 0`)).toContain('OK');
    expect(await stepWith(agent)).toEqual(['Grep', 'Read']);
    stack.gateway = await stack.gateway.restart();
    expect(await stepWith(agent)).toEqual(['Grep', 'Read']);
  });

  it("also when the log of the session's last conversation is damaged", async () => {
    await stack.redis.command('DEL jev:ledger:used');
    const damaged = newAgent();
    for (const tool of ['Grep', 'Read']) await stepWith(damaged, tool);
    const [log] = /local\S+/.exec(await stack.redis.command('ZRANGE jev:ledger:used -1 -1'));
    await stack.redis.command(`RPUSH jev:ledger:log:${log} 00000000[{}]`);
    const agent = newAgent('messages', { session: damaged.options.session });
    await stepWith(agent, 'Edit');
    expect(await stepWith(agent)).toEqual(['Edit']);
  });

  it('or, with no copy either, recovers in one retry and retires what it skipped', async () => {
    const agent = newAgent();
    await stepWith(agent, 'Grep');
    await stepWith(agent, 'Read');
    await stack.redis.stop();
    stack.gateway = await stack.gateway.restart('SIGKILL');
    expect([await stepWith(agent), await stepWith(agent)]).toEqual([[], []]);
    expect(stack.provider.refusals.splice(0)).toEqual([
      expect.stringContaining('bound to a different conversation'),
    ]);
    expect(await stack.gateway.metric('jev_recoveries_total', { cause: 'unbound_thinking' })).toBe(1);
    expect(await stack.gateway.metric('jev_unknown_histories_total')).toBe(1);

    await stack.redis.restart();
    await untilSteering();
    stack.gateway = await stack.gateway.restart();
    expect([await stepWith(agent), lastTurn().droppedThinking]).toEqual([[], 2]);
  });
});
