import { afterAll, beforeAll, beforeEach, describe, expect, it } from '@jest/globals';
import { WIRE_FORMATS } from '@jev/conversation';
import { ScriptedAgent } from '../scripted-agent.ts';
import { errorAnswer, runsCommands, startMockProvider } from './index.ts';

let provider;
beforeAll(async () => void (provider = await startMockProvider({ script: runsCommands(['ls', 'pwd']) })));
beforeEach(() => provider.reset());
afterAll(() => provider.close());

const agentFor = (format, options = {}) =>
  new ScriptedAgent({
    url: provider.url,
    format,
    runTool: () => 'a line of output\n'.repeat(1500),
    ...options,
  });

/** Two user turns, then a third prompt whose request is sent as `change` leaves it. */
async function sendChanged(format, change, options = {}) {
  const agent = agentFor(format, options);
  await agent.ask('first');
  await agent.ask('second');
  const { path, headers, body } = agent.say('third').request();
  const parsed = JSON.parse(body.toString());
  change(parsed, headers);
  return fetch(provider.url + path, { method: 'POST', headers, body: JSON.stringify(parsed) });
}

describe.each(WIRE_FORMATS)('%s', (format) => {
  it.each([true, false])('completes tool-using turns from the cache (stream: %s)', async (stream) => {
    const agent = agentFor(format, { stream });
    expect((await agent.ask('first')).map((step) => step.calls.length)).toEqual([1, 1, 0]);
    expect((await agent.fork().ask('second')).at(-1).text).toBe('Done.');
    expect((await agent.retry()).text).toBe('Done.');
    expect(provider.refusals).toEqual([]);
    expect(provider.turns.map((turn) => turn.step)).toEqual([0, 1, 2, 3, 4, 5, 2]);
    expect(provider.turns[3].usage.cacheRead).toBeGreaterThan(12_000);
  });

  it('gives a queued answer once', async () => {
    provider.answerNext(errorAnswer(format, 429, 'Slow down'));
    const agent = agentFor(format).say('first');
    expect([(await agent.step()).status, (await agent.step()).status]).toEqual([429, 200]);
  });
});

const stubFirstResult = (body) => (body.messages[2].content[0].content = 'stub');
const dropThinking = (body, ...indexes) => indexes.forEach((i) => body.messages[i].content.shift());
const marker = (ttl) => ({ type: 'ephemeral', ttl });

it.each([
  ['messages', 'a lost result', (body) => body.messages.splice(2, 1), 'without `tool_result`'],
  [
    'messages',
    'text before a result',
    (body) => body.messages[2].content.unshift({ type: 'text', text: 'x' }),
    'must come before',
  ],
  ['messages', 'an edit before thinking', stubFirstResult, 'bound to a different conversation'],
  ['messages', 'a changed tool', (body) => body.tools.pop(), 'bound to a different conversation'],
  ['messages', 'a gap in the thinking', (body) => dropThinking(body, 3), 'bound to a different conversation'],
  [
    'messages',
    'an open turn without thinking',
    (body) => (body.messages.splice(3), dropThinking(body, 1)),
    'cannot be modified',
  ],
  [
    'messages',
    'block_binding without its beta',
    (body) => (body.thinking.block_binding = {}),
    'Extra inputs',
  ],
  ['messages', 'forcing a bound model', (body) => (body.tool_choice = { type: 'any' }), 'not supported'],
  [
    'messages',
    'a system message after a reply',
    (body) => body.messages.splice(-1, 0, { role: 'system', content: 'x' }),
    'must follow',
  ],
  [
    'messages',
    'five markers',
    (body) => body.tools.forEach((tool) => (tool.cache_control = marker('5m'))),
    'maximum of 4',
  ],
  ['messages', '1h after 5m', (body) => (body.cache_control = marker('1h')), 'must not come after'],
  ['responses', 'a lost output', (body) => body.input.splice(4, 1), 'No tool output'],
  ['responses', 'reasoning left alone', (body) => body.input.splice(-2, 1), 'required following item'],
  [
    'responses',
    'forcing a namespaced tool',
    (body) => (body.tool_choice = { type: 'function', name: 'recall' }),
    'not found',
  ],
  [
    'chat',
    'text between call and result',
    (body) => body.messages.splice(3, 0, { role: 'user', content: 'x' }),
    'did not have',
  ],
  ['gemini', 'a lost response', (body) => body.contents.splice(2, 1), 'function response parts'],
  [
    'gemini',
    'a lost signature',
    (body) => (body.contents.splice(3), delete body.contents[1].parts[0].thoughtSignature),
    'thought_signature',
  ],
])('%s refuses %s', async (format, _, change, reason) => {
  expect((await sendChanged(format, change)).status).toBe(400);
  expect(provider.refusals).toEqual([expect.stringContaining(reason)]);
});

it.each([
  ['the oldest thinking removed', (body) => dropThinking(body, 1, 3), {}],
  [
    'an edit with all later thinking removed',
    (body) => (stubFirstResult(body), dropThinking(body, 3, 5, 7, 9, 11)),
    {},
  ],
  ['an edit on an unbound model', stubFirstResult, { model: 'claude-opus-5' }],
])('messages takes %s', async (_, change, options) => {
  await sendChanged('messages', change, options);
  expect(provider.refusals).toEqual([]);
});

it('drops unbound thinking when asked to, and reports it', async () => {
  const response = await sendChanged('messages', (body, headers) => {
    stubFirstResult(body);
    body.thinking.block_binding = { prefix_mismatch_behavior: 'drop_block' };
    headers['anthropic-beta'] += ',thinking-binding-controls-2026-08-01';
  });
  expect((await response.text()).match(/thinking_dropped/g)).toHaveLength(5);
  expect(provider.turns.at(-1).usage.cacheRead).toBe(0);
});
