import { describe, expect, it } from '@jest/globals';
import { collectToolCalls } from '@jev/library';
import * as fc from 'fast-check';
import { messagesOf } from './messages.ts';
import { readSession, writeSession } from './session.ts';
import {
  chained,
  claudeCodeLines,
  codexLines,
  itemLine,
  jsonLines,
  outputOf,
  readPart,
  replyLine,
  resultLine,
  sayLine,
  SESSION_ID,
  tokenCountLine,
  userLine,
} from './testing/index.ts';

const read = (lines) => readSession(jsonLines(lines));
const say = (text) => ({ type: 'text', text });
const spoken = ({ blocks }) => messagesOf(blocks).map(({ text }) => text);
const kinds = ({ blocks }) => blocks.map(({ kind }) => kind).join(' ');
const revise = (content, stubs = {}) =>
  writeSession(content, readSession(content), {
    stubs: new Map(Object.entries(stubs)),
    sessionId: 'new',
    contextShare: 0.5,
  });

describe('reading Claude Code', () => {
  it('counts a reply once, with the usage of its last line and the time of its request', () => {
    const usage = {
      input_tokens: 3,
      cache_creation_input_tokens: 7,
      cache_creation: { ephemeral_1h_input_tokens: 7 },
    };
    const { requests } = read(
      chained([
        userLine('Go', { timestamp: '2026-12-01T10:00:00Z' }),
        replyLine('m1', say('a'), { ...usage, output_tokens: 1 }, { timestamp: '2026-12-01T10:00:09Z' }),
        replyLine('m1', readPart('c1'), { ...usage, output_tokens: 90 }),
      ]),
    );
    expect(requests).toEqual([
      {
        id: 'm1',
        model: 'claude-opus-5-6',
        at: Date.parse('2026-12-01T10:00:00Z'),
        usage: { input: 3, cacheRead: 0, cacheWrite: 0, cacheWriteLong: 7, output: 90 },
      },
    ]);
  });

  it('keeps parallel calls in one reply, however their results are interleaved and linked', () => {
    const { current } = read(
      chained([
        userLine('Go'),
        replyLine('m1', readPart('c1')),
        resultLine('c1', 'one'),
        replyLine('m1', readPart('c2'), undefined, { parentUuid: 'u1' }),
        resultLine('c2', 'two'),
        userLine('More', { parentUuid: 'u2' }),
      ]),
    );
    expect(kinds(current)).toBe('prompt call call result result prompt');
  });

  it('follows a rewind, and still counts the abandoned reply', () => {
    const { current, requests } = read(
      chained([
        userLine('First'),
        replyLine('m1', say('One')),
        { type: 'system', subtype: 'turn_duration' },
        userLine('Wrong'),
        replyLine('m2', say('Two')),
        userLine('Right', { parentUuid: 'u2' }),
      ]),
    );
    expect(spoken(current)).toEqual(['First', 'One', 'Right']);
    expect(requests).toHaveLength(2);
  });

  it('starts afresh at a compaction, and does not bill replies that were carried over it', () => {
    const { current, histories, requests } = read(
      chained([
        userLine('Go'),
        replyLine('m1', say('One')),
        { type: 'system', subtype: 'compact_boundary', parentUuid: null },
        userLine('Summary'),
        replyLine('m1', say('One'), { input_tokens: 0, output_tokens: 0 }),
      ]),
    );
    expect([histories.length, requests.length, current.requests.size]).toEqual([2, 1, 0]);
    expect(spoken(current)).toEqual(['Summary', 'One']);
  });

  it("keeps subagents' messages apart, inline or as progress", () => {
    const progress = (message) => ({
      type: 'progress',
      data: { type: 'agent_progress', agentId: 'b', message },
    });
    const { current, histories, requests } = read(
      chained([
        userLine('Go'),
        userLine('Inline', { isSidechain: true, agentId: 'a' }),
        replyLine('m1', say('A'), undefined, { isSidechain: true, agentId: 'a' }),
        progress(userLine('Nested')),
        progress(replyLine('m2', say('B'))),
      ]),
    );
    expect(histories.map(spoken)).toEqual([['Go'], ['Inline', 'A'], ['Nested', 'B']]);
    expect([spoken(current), requests.length]).toEqual([['Go'], 2]);
  });

  it('marks a result with an image, so that it is never set aside', () => {
    const { current } = read(
      chained([
        userLine('Go'),
        replyLine('m1', readPart('c1')),
        resultLine('c1', [say(outputOf(1)), { type: 'image' }]),
      ]),
    );
    expect(collectToolCalls(messagesOf(current.blocks), 0)).toMatchObject([{ pinned: true }]);
  });
});

describe('reading Codex', () => {
  const usage = {
    input_tokens: 100,
    cached_input_tokens: 60,
    cache_write_input_tokens: 10,
    output_tokens: 5,
  };
  const opening = [...codexLines(0), sayLine('user', 'Go'), sayLine('assistant', 'One')];

  it('counts a repeated token count once, and none beside usage records', () => {
    const record = { type: 'token_usage_record', payload: { response_id: 'r1', usage } };
    for (const lines of [
      [tokenCountLine(usage), tokenCountLine(usage)],
      [record, tokenCountLine(usage)],
    ]) {
      expect(read([...opening, ...lines]).requests).toMatchObject([
        { model: 'gpt-6.3-astra', usage: { input: 30, cacheRead: 60, cacheWrite: 10, output: 5 } },
      ]);
    }
  });

  it('goes on from the history that a compaction left', () => {
    const compacted = {
      type: 'compacted',
      payload: { replacement_history: [sayLine('user', 'Kept').payload] },
    };
    expect(read([...opening, compacted, sayLine('assistant', 'Two')]).histories.map(spoken)).toEqual([
      ['Go', 'One'],
      ['Kept', 'Two'],
    ]);
  });

  it('takes back the turns that were rolled back', () => {
    const rollBack = { type: 'event_msg', payload: { type: 'thread_rolled_back', num_turns: 1 } };
    const { current } = read([...opening, sayLine('user', 'Wrong'), sayLine('assistant', 'Two'), rollBack]);
    expect(spoken(current)).toEqual(['Go', 'One']);
  });

  it("does not take the client's notes for prompts, and reads free-form calls", () => {
    const { current } = read([
      sayLine('user', '<environment_context>x</environment_context>'),
      itemLine({ type: 'custom_tool_call', call_id: 'c', name: 'exec', input: 'text(1)' }),
    ]);
    expect(kinds(current)).toBe('instruction call');
    expect(messagesOf(current.blocks)[1].toolUses[0].input).toEqual({ input: 'text(1)' });
  });
});

describe('writing', () => {
  it('changes only the result, the session id and the last count in a Codex file', async () => {
    const odd = '{ "type":"future",  "big":12345678901234567890, "one":1.0, "text":"\\u00e9" }\r\n\r\n';
    const content = `${jsonLines(codexLines(2))}${odd}{"type":"response_it`;
    const expected = content
      .replace(SESSION_ID, 'new')
      .replace(JSON.stringify(outputOf(0)), '"stub"')
      .replace(
        '"last_token_usage":{"input_tokens":20900,"cached_input_tokens":20000',
        '"last_token_usage":{"input_tokens":10450,"cached_input_tokens":10000',
      );
    expect(String(await revise(Buffer.from(content), { call_0: 'stub' }))).toBe(`${expected}\n`);
  });

  it("removes Claude's thinking, which an edit would void, mends the chain of parents and ends the open turn", async () => {
    const written = await revise(jsonLines(claudeCodeLines(3)), { toolu_0: 'stub' });
    const lines = String(written)
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(lines.map((line) => line.parentUuid)).toEqual([
      null,
      ...lines.slice(0, -1).map((line) => line.uuid),
    ]);
    expect(new Set(lines.map((line) => line.sessionId))).toEqual(new Set(['new']));
    expect(kinds(readSession(written).current)).toBe(`prompt${' prose call result'.repeat(3)} prose`);
    expect(lines[3].message.content[0].content).toBe('stub');
  });

  it('ends the open turn also when it was cut off while Claude was thinking', async () => {
    const cutOff = claudeCodeLines(3).slice(0, -3);
    expect(cutOff.at(-1).message.content[0].type).toBe('thinking');
    const written = await revise(jsonLines(cutOff), { toolu_0: 'stub' });
    const [result, closing] = String(written)
      .trimEnd()
      .split('\n')
      .slice(-2)
      .map((line) => JSON.parse(line));
    expect(closing).toMatchObject({ type: 'assistant', parentUuid: result.uuid });
    expect(kinds(readSession(written).current)).toBe(`prompt${' prose call result'.repeat(2)} prose`);
  });

  it('leaves what precedes the last compaction as it was', async () => {
    const before = jsonLines(claudeCodeLines(2));
    const after = jsonLines([{ type: 'system', subtype: 'compact_boundary' }, userLine('Summary')]);
    const written = await revise(Buffer.concat([before, after]), { toolu_0: 'stub' });
    expect(String(written)).toBe(`${before}${after}`.replaceAll(SESSION_ID, 'new'));
  });
});

describe.each([
  ['Claude Code', claudeCodeLines(4)],
  ['Codex', codexLines(4)],
])('a damaged %s file', (_, lines) => {
  const whole = jsonLines(lines);

  it('reads the same with unknown lines, blank lines and a half-written last line', () => {
    const noise = fc.constantFrom('\n', ' \r\n', '{"type":"future","payload":7}\n', 'null\n', 'not json\n');
    fc.assert(
      fc.property(fc.infiniteStream(noise), fc.nat(30), (noises, cut) => {
        const noisy = lines.map((line) => noises.next().value + jsonLines([line])).join('');
        const session = readSession(Buffer.from(noisy + whole.subarray(0, cut)));
        expect(messagesOf(session.current.blocks)).toEqual(messagesOf(read(lines).current.blocks));
        expect(session.requests).toEqual(read(lines).requests);
      }),
      { seed: 3, numRuns: 30 },
    );
  });

  async function survives(content) {
    const session = readSession(content);
    if (!session) return;
    for (const { usage } of session.requests)
      expect(Object.values(usage).every((count) => count >= 0)).toBe(true);
    const prose = ({ current }) =>
      spoken(current)
        .join('')
        .replace(/\n|\[Paused.*?\]/g, '');
    collectToolCalls(messagesOf(session.current.blocks));
    expect(prose(readSession(await revise(content, { toolu_1: 'stub', call_1: 'stub' })))).toBe(
      prose(session),
    );
  }

  it('is read and written, its prose intact, whatever value any field has', async () => {
    const places = (value) =>
      Object.entries(value).flatMap(([key, each]) => [
        [value, key],
        ...(each && typeof each === 'object' ? places(each) : []),
      ]);
    const changes = fc.array(fc.tuple(fc.nat(), fc.jsonValue({ maxDepth: 2 })), {
      maxLength: 30,
      size: 'max',
    });
    await fc.assert(
      fc.asyncProperty(changes, (each) => {
        const changed = JSON.parse(JSON.stringify(lines));
        const all = places(changed);
        for (const [at, value] of each) all[at % all.length][0][all[at % all.length][1]] = value;
        return survives(jsonLines(changed));
      }),
      { seed: 4, numRuns: 300 },
    );
  });

  it('is read and written whatever bytes are overwritten', async () => {
    const changes = fc.array(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)), { maxLength: 20 });
    await fc.assert(
      fc.asyncProperty(changes, (each) => {
        const changed = Buffer.from(whole);
        for (const [at, byte] of each) changed[at] = byte;
        return survives(changed);
      }),
      { seed: 5, numRuns: 200 },
    );
  });
});
