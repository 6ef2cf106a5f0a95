import { afterEach, beforeEach, describe, expect, it } from '@jest/globals';
import * as fc from 'fast-check';
import { JEV_KEY, startMockJev } from '../../../test/support/mock-jev.ts';
import { messageList, outputOf } from '../../transcripts/src/testing/index.ts';
import {
  applyDecisions,
  batchCalls,
  buildJevRequest,
  collectToolCalls,
  compact,
  compactMessages,
  decideCall,
  DEFAULT_OPTIONS,
  fitState,
  JevClient,
  parseJevResponse,
  reductionRatio,
  resolveOptions,
} from './index.ts';

const environment = process.env;
beforeEach(() => void (process.env = {}));
afterEach(() => void (process.env = environment));

/** Answers each question with `score(kind, number of the call)`. */
function scoring(score) {
  const asked = [];
  const ask = async (state, questions) => {
    asked.push({ state, questions });
    const answer = (name) => ({ noul: score(name.split('_')[0], Number(name.split('_t')[1])) });
    return { answers: Object.fromEntries(Object.keys(questions).map((name) => [name, answer(name)])) };
  };
  return { ask, asked };
}

const resultText = (messages, step) => messages[2 + 2 * step].toolResults[0].text;
const actions = ({ decisions }) => decisions.map(({ action }) => action);

function withResult(step, change, call = {}) {
  const messages = messageList(10);
  Object.assign(messages[1 + 2 * step].toolUses[0], call);
  Object.assign(messages[2 + 2 * step].toolResults[0], change);
  return messages;
}

describe('without Jev', () => {
  it('sets old results aside, and returns their originals', async () => {
    const messages = messageList(20);
    const result = await compactMessages(messages, { wayBack: (id) => `Ask for ${id}` });
    expect(reductionRatio(result)).toBeGreaterThan(0.5);
    expect(result.stats).toMatchObject({
      calls: 20,
      pinned: 3,
      callsDropped: 0,
      requests: 0,
      stateStage: '',
    });
    expect(result.originals).toHaveLength(result.stats.resultsDropped);
    expect(result.originals[0]).toMatchObject({ tool_use_id: 'call_0', text: outputOf(0) });
    expect(resultText(result.messages, 0)).toContain(`Ask for ${result.originals[0].id}`);
    expect(resultText(result.messages, 0).slice(0, 300)).toBe(outputOf(0).slice(0, 300));
    expect(messages).toEqual(messageList(20));
  });

  it('has nothing to cut in a second round on mostly prose, and does not score stubs again', async () => {
    const once = await compactMessages(messageList(20), { keepShare: 0 });
    const jev = scoring(() => 0);
    const twice = await compact(once.messages, jev);
    expect([reductionRatio(twice), jev.asked.length]).toEqual([0, 0]);
    expect(reductionRatio(await compactMessages([]))).toBe(0);
  });

  it('does not tell the model to simply repeat a call that may change something', async () => {
    const messages = withResult(0, {}, { tool: 'Bash', input: { command: 'npm publish' } });
    const result = await compactMessages(messages, { keepShare: 0 });
    expect(resultText(result.messages, 0)).toContain('only if that is safe');
    expect(resultText(result.messages, 1)).toContain('Repeat the call to see');
  });

  it("stubs Claude Code's copy of a result too, and takes the handle off a changed message", async () => {
    const messages = withResult(0, {}, { text: outputOf(0) }).map((message, handle) => ({
      ...message,
      handle,
      own: 1,
    }));
    const result = await compactMessages(messages, { keepShare: 0 });
    expect(result.messages[1].toolUses[0].text).toBe(resultText(result.messages, 0));
    expect([result.messages[2].handle, result.messages[2].own]).toEqual([undefined, 1]);
  });

  it('names the field that is wrong', async () => {
    const messages = withResult(1, { text: 5 });
    await expect(compactMessages(messages)).rejects.toThrow(
      'messages[4].toolResults[0].text must be of type string',
    );
    await expect(compactMessages([{ role: 'tool' }])).rejects.toThrow(
      'messages[0].role must be "user" or "assistant"',
    );
  });
});

describe('over a custom transport', () => {
  it('keeps, stubs or leaves one line, by the two answers', async () => {
    const answers = {
      1: { call: 0.9, result: 0.9 },
      2: { call: 0.9, result: 0.1 },
      3: { call: 0.1, result: 0.1 },
    };
    const messages = messageList(6);
    const result = await compact(
      messages,
      scoring((kind, call) => answers[call][kind]),
    );
    expect(result.decisions.slice(0, 4)).toEqual([
      { id: 't1', tool: 'Read', keepCall: 0.9, keepResult: 0.9, action: 'keep', reason: 'kept' },
      {
        id: 't2',
        tool: 'Read',
        keepCall: 0.9,
        keepResult: 0.1,
        action: 'drop_result',
        reason: 'result_dropped',
      },
      { id: 't3', tool: 'Read', keepCall: 0.1, keepResult: 0.1, action: 'drop_call', reason: 'call_dropped' },
      { id: 't4', tool: 'Read', keepCall: 1, keepResult: 1, action: 'keep', reason: 'pinned' },
    ]);
    expect(resultText(result.messages, 2)).toMatch(/^\[Call ran[^\n]*\]$/);
    expect(result.messages.flatMap((each, index) => (each === messages[index] ? [] : index))).toEqual([4, 6]);
  });

  it('keeps the best results when Jev ranks well but scores all under 0.5', async () => {
    const jev = scoring((_, call) => ([3, 7].includes(call) ? 0.4 : 0.1 + call / 1000));
    const ranked = actions(await compact(messageList(23), jev));
    expect([ranked[2], ranked[6], ranked[0]]).toEqual(['keep', 'keep', 'drop_call']);
    expect(actions(await compact(messageList(23), jev, { keepThreshold: 0.5 }))[2]).toBe('drop_call');
  });

  it('cuts nothing on a missing or malformed answer', async () => {
    const result = await compact(
      messageList(7),
      scoring((_, call) => [undefined, '0', 7, 0][call - 1]),
    );
    expect(actions(result).slice(0, 4)).toEqual(['keep', 'keep', 'keep', 'drop_call']);
  });

  it('keeps the failure and its cause, also in one line', async () => {
    const messages = withResult(0, { isError: true, text: `${outputOf(0)}\nError: port taken` });
    const result = await compact(
      messages,
      scoring(() => 0),
    );
    expect(resultText(result.messages, 0)).toMatch(/^\[Call failed.*Error: port taken.*\]$/);
  });

  it('leaves a skill, a protected tool and a result with media whole', async () => {
    for (const messages of [
      withResult(0, {}, { tool: 'Skill' }),
      withResult(0, {}, { tool: 'Plan' }),
      withResult(0, { hasMedia: true }),
    ]) {
      const result = await compact(
        messages,
        scoring(() => 0),
        { protectedTools: ['plan'] },
      );
      expect([result.decisions[0].reason, resultText(result.messages, 0)]).toEqual(['pinned', outputOf(0)]);
    }
  });

  it('shows it the instructions and the goal, but no secret and no result', async () => {
    const secret = `ghp_${'a1B2'.repeat(9)}`;
    const jev = scoring(() => 0);
    const messages = withResult(0, {}, { input: { token: secret } });
    const result = await compact(messages, jev, { instructions: 'Keep the tests' });
    expect(jev.asked[0].state.goal).toBe('Keep the tests\n\nFix the build');
    expect(JSON.stringify(jev.asked)).not.toMatch(new RegExp(`${secret}|plain words`));
    expect(result.messages[1].toolUses[0].input.token).toBe(secret);
  });

  it('never changes prose or calls, pairs by id, and gives the same bytes each time', async () => {
    // Now and then an id is used twice, or a call or a result is left alone.
    const stray = fc.option(fc.nat(12), { freq: 2 });
    const steps = fc.array(fc.tuple(fc.string(), stray, stray, fc.nat(40)), { maxLength: 20, size: 'max' });
    const histories = steps.map((each) =>
      each.flatMap(([text, callId, resultId, lines], step) => [
        {
          role: 'assistant',
          text,
          toolUses: [{ tool_use_id: `c${callId ?? step}`, tool: 'Bash', input: { text } }],
          toolResults: [],
        },
        {
          role: 'user',
          text,
          toolUses: [],
          toolResults: [{ tool_use_id: `c${resultId ?? step}`, text: outputOf(step, lines) }],
        },
      ]),
    );
    let setAside = 0;
    await fc.assert(
      fc.asyncProperty(histories, async (messages) => {
        const run = () =>
          compact(
            messages,
            scoring((kind, call) => ((call * kind.length) % 7) / 10),
            { preserveRecentMessages: 1 },
          );
        const result = await run();
        const original = (each) =>
          result.originals.find(({ tool_use_id }) => tool_use_id === each.tool_use_id) ?? each;
        const restored = result.messages.map((each) => ({
          ...each,
          toolResults: each.toolResults.map((part) => ({ ...part, text: original(part).text })),
        }));
        expect(restored).toEqual(messages);
        expect((await run()).messages).toEqual(result.messages);
        setAside += result.originals.length;
      }),
      { seed: 6, numRuns: 200 },
    );
    expect(setAside).toBeGreaterThan(20);
  });
});

describe('over HTTP', () => {
  let jev;
  beforeEach(async () => void (jev = await startMockJev({ script: () => 0.1 })));
  afterEach(() => jev.close());

  it('asks in batches that Jev accepts, with the key from the environment', async () => {
    process.env = jev.env;
    const { stats } = await compactMessages(messageList(300));
    expect(stats).toMatchObject({ callsDropped: 297, requests: jev.requests.length });
    expect([stats.requests > 1, jev.refusals]).toEqual([true, []]);
  });

  it('uses the fetch, model and whole URL that it is given', async () => {
    const urls = [];
    const baseUrl = `${jev.url}/v1/systemone`;
    const send = (url, init) => (urls.push(url), fetch(url, init));
    await compactMessages(messageList(5), { apiKey: JEV_KEY, baseUrl, model: 'jev-1.13.0', fetch: send });
    expect([urls, jev.requests[0].model]).toEqual([[baseUrl], 'jev-1.13.0']);
  });

  it('rejects when Jev fails, and when a client has no key', async () => {
    jev.fault = 402;
    await expect(compactMessages(messageList(5), { apiKey: JEV_KEY, baseUrl: jev.url })).rejects.toThrow(
      'no credit',
    );
    await expect(new JevClient().ask('', {})).rejects.toThrow('TYPESAFE_API_KEY');
  });

  it('can be put together from its steps', async () => {
    const [messages, options] = [
      messageList(8),
      resolveOptions({ maxRequestTokens: 1500, keepThreshold: NaN }),
    ];
    const calls = collectToolCalls(messages, DEFAULT_OPTIONS.preserveRecentMessages);
    const { state, tokens } = fitState(messages, calls, options);
    const batches = batchCalls(calls, tokens, options);
    expect([batches.length > 1, batches.flat()]).toEqual([true, calls]);

    const request = buildJevRequest({ apiKey: JEV_KEY, baseUrl: jev.url }, state, {
      any: { type: 'noul', instructions: 'Needed?' },
    });
    const reply = await fetch(request.url, request);
    const { noul } = parseJevResponse(reply.status, reply.ok, await reply.text()).answers.any;
    const decisions = calls.map((call) => decideCall(call, { keepCall: noul, keepResult: noul }, options));
    expect(applyDecisions(messages, decisions, calls, 300)).toEqual(
      (
        await compact(
          messages,
          scoring(() => 0.1),
        )
      ).messages,
    );
    expect(() => parseJevResponse(200, true, 'null')).toThrow('no valid answer');
  });
});
