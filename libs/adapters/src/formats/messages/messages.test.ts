import { describe, expect, it } from '@jest/globals';
import { adapterFor } from '../../adapters.ts';

const adapter = adapterFor('messages');
const read = (body, headers = {}) =>
  adapter.read(Buffer.from(JSON.stringify({ model: 'claude-opus-5-6', ...body })), {
    path: '/v1/messages',
    headers,
  });
const rewritten = async (body, changes) =>
  JSON.parse((await read(body)).rewrite({ edits: [], ...changes }).body.toString());

const text = (words, more = {}) => ({ type: 'text', text: words, ...more });
const thinking = (signature) => ({ type: 'thinking', thinking: '', signature });
const user = (...content) => ({ role: 'user', content });
const assistant = (...content) => ({ role: 'assistant', content });
const call = { type: 'tool_use', id: 'toolu_1', name: 'Read', input: {} };
const result = (content) => ({ type: 'tool_result', tool_use_id: 'toolu_1', content });
const hint = (step) => ({ step, edit: { kind: 'hint', text: 'Hint' } });

describe('anchors', () => {
  const anchorOf = async (messages) => (await read({ messages })).conversation.steps.at(-1).anchor;

  it('ignore what clients change later', async () => {
    const first = [
      user(text('<system-reminder>Monday</system-reminder>'), text('Go', { cache_control: {} })),
      assistant(thinking('s'), call),
      user(result('long')),
    ];
    const later = [
      { role: 'user', content: 'Go' },
      { role: 'system', content: 'Note' },
      assistant(call),
      user(result('[cleared]')),
    ];
    expect(await anchorOf(later)).toBe(await anchorOf(first));
  });

  it('cover prose and call ids', async () => {
    const histories = [
      ['Go', 'toolu_1'],
      ['Stop', 'toolu_1'],
      ['Go', 'toolu_2'],
    ];
    const anchors = await Promise.all(
      histories.map(([prompt, id]) =>
        anchorOf([user(text(prompt)), assistant({ ...call, id }), user(result(''))]),
      ),
    );
    expect(new Set(anchors).size).toBe(3);
  });
});

describe('hints', () => {
  it('go to the user message when the request ends on system messages', async () => {
    const system = [
      { role: 'system', content: 'Skills' },
      { role: 'system', content: [], output_config: { effort: 'low' } },
    ];
    const { messages } = await rewritten(
      { messages: [{ role: 'user', content: 'Go' }, ...system] },
      { edits: [hint(0)] },
    );
    expect(messages).toEqual([user(text('Go'), text('Hint')), ...system]);
  });

  it.each([
    ['a prefill', [user(text('Go')), assistant(text('Sure'))]],
    [
      'a system message alone',
      [user(text('Go')), assistant(text('Done')), { role: 'system', content: 'Note' }],
    ],
    [
      'an open server tool call',
      [user(text('Go')), assistant({ type: 'server_tool_use', id: 'srv_1' }, call), user(result('ok'))],
    ],
  ])('have no place after %s', async (_, messages) => {
    expect((await read({ messages })).conversation.acceptsHint).toBe(false);
  });
});

describe('recovery from unbound thinking', () => {
  const messages = [
    user(text('Go')),
    assistant(thinking('a')),
    user(text('On')),
    assistant(thinking('b'), text('Done')),
    user(text('More')),
  ];
  const edits = [{ step: 2, edit: { kind: 'drop_unbound_thinking' } }];

  it("asks the provider to drop it, keeping the client's betas", async () => {
    const { body, headers } = (
      await read({ messages, thinking: { type: 'adaptive' } }, { 'anthropic-beta': 'one' })
    ).rewrite({ edits });
    expect(JSON.parse(body).thinking).toEqual({
      type: 'adaptive',
      block_binding: { prefix_mismatch_behavior: 'drop_block' },
    });
    expect(headers).toEqual({ 'anthropic-beta': 'one,thinking-binding-controls-2026-08-01' });
  });

  it('removes it when thinking is off, and leaves no empty message', async () => {
    const body = await rewritten({ messages, thinking: { type: 'disabled' } }, { edits });
    expect(body.messages).toEqual([messages[0], messages[2], assistant(text('Done')), messages[4]]);
  });
});

it("lengthens a marker's lifetime and keeps its scope", async () => {
  const system = [text('Rules', { cache_control: { type: 'ephemeral', scope: 'global' } })];
  const breakpoints = [{ part: 'preamble', block: 0, lifetime: 'long' }];
  const body = await rewritten(
    { system, messages: [user(text('Go'))], cache_control: { type: 'ephemeral' } },
    { breakpoints },
  );
  expect(body.system[0].cache_control).toEqual({ type: 'ephemeral', scope: 'global', ttl: '1h' });
  expect(body).not.toHaveProperty('cache_control');
});

it('does not take a result with an image or a tool reference for plain text', async () => {
  const results = [
    [text('a')],
    [text('a'), { type: 'image' }],
    [{ type: 'tool_reference', tool_name: 'x' }],
  ].map(result);
  const { conversation } = await read({ messages: [user(...results)] });
  expect(conversation.blocks.map(({ isPlainText }) => isPlainText)).toEqual([true, false, false]);
});

describe('usage', () => {
  const usageOf = (...events) => {
    const reader = adapter.readReply();
    for (const event of events) reader.push(Buffer.from(`data: ${JSON.stringify(event)}\r\n\r\n`));
    return reader.end().usage;
  };

  it('counts each token once, with one-hour writes apart', () => {
    const counts = { input_tokens: 3, cache_creation_input_tokens: 12_304 };
    const start = { ...counts, output_tokens: 1, cache_creation: { ephemeral_1h_input_tokens: 12_000 } };
    const usage = usageOf(
      { message: { usage: start } },
      { usage: { ...counts, cache_read_input_tokens: null, output_tokens: 550 } },
    );
    expect(usage).toEqual({ input: 3, cacheRead: 0, cacheWrite: 304, cacheWriteLong: 12_000, output: 550 });
  });

  it('sums the passes of a server-side compaction', () => {
    const iterations = [
      { input_tokens: 900, output_tokens: 40 },
      { input_tokens: 50, output_tokens: 7 },
    ];
    expect(usageOf({ usage: { ...iterations[1], iterations } })).toMatchObject({ input: 950, output: 47 });
  });
});
