import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from '@jest/globals';
import { prose } from '@jev/conversation/build';
import {
  Appraiser,
  ASK_DEFAULTS,
  askJev,
  fitState,
  keepWithinBudget,
  pairsOf,
  rankByVerdicts,
} from '../index.ts';
import { historyOf, log, ran } from '../testing/histories.ts';

const conversationWith = (calls) =>
  historyOf(...Array.from({ length: calls }, (_, i) => ran(`c${i + 1}`, log(100 + i))));
const answering = (answerTo) => ({
  ask: async (_, questions) => ({
    answers: Object.fromEntries(Object.keys(questions).map((id) => [id, answerTo(id)])),
  }),
});

async function keptWith(answerTo) {
  const conversation = conversationWith(20);
  const open = new Appraiser().appraise(conversation);
  const { byLabel } = await askJev(conversation, pairsOf(conversation.blocks), answering(answerTo));
  return [...keepWithinBudget(rankByVerdicts(open, byLabel), conversation, 0.21)].map(
    ({ pair }) => pair.label,
  );
}

describe('ranking', () => {
  it('keeps the needed results when Jev ranks well but scores all under 0.5, and calls on another scale', async () => {
    const isNeeded = (id) => /_t(12|15)$/.test(id);
    const kept = await keptWith((id) => ({ noul: id.startsWith('call') ? 0.9 : isNeeded(id) ? 0.3 : 0.1 }));
    expect(kept).toEqual(expect.arrayContaining(['t12', 't15']));
    expect(kept).toHaveLength(4);
    expect(await keptWith(() => ({ noul: 0.1 }))).toEqual(['t20', 't19', 't18', 't17']);
  });

  it.each([undefined, null, {}, { noul: '0.1' }, { noul: -1 }, { noul: NaN }])(
    'cuts nothing on the answer %j',
    async (bad) => {
      expect(await keptWith((id) => (id === 'result_t1' ? bad : { noul: 0.1 }))).toContain('t1');
    },
  );
});

describe('twelve batches of questions', () => {
  const conversation = conversationWith(12);
  const ask = (asker, timeoutMs = 5000) =>
    askJev(conversation, pairsOf(conversation.blocks), asker, {
      ...ASK_DEFAULTS,
      maxRequestTokens: 1,
      timeoutMs,
    });

  it('go four at a time, with two questions and their criteria for each call', async () => {
    const asked = [];
    let [running, most] = [0, 0];
    const { requests } = await ask({
      async ask(_, questions) {
        asked.push(questions);
        most = Math.max(most, ++running);
        await sleep(2);
        running--;
        return { answers: {} };
      },
    });
    expect([requests, asked.length, most]).toEqual([12, 12, 4]);
    const question = { type: 'noul', criteria: { true: expect.any(String), false: expect.any(String) } };
    expect(asked[0]).toMatchObject({ call_t1: question, result_t1: question });
  });

  it.each([
    [
      'a failure',
      (count) => (count === 1 ? Promise.reject(new Error('402')) : sleep(10, { answers: {} })),
      '402',
    ],
    ['the deadline', () => sleep(40, { answers: {} }), 'did not answer in 20 ms'],
  ])('stop at %s', async (_, answer, message) => {
    let count = 0;
    await expect(ask({ ask: () => answer(++count) }, 20)).rejects.toThrow(message);
    await sleep(60);
    expect(count).toBe(4);
  });
});

describe('the state', () => {
  const conversation = historyOf(
    ...Array.from({ length: 40 }, (_, i) => [
      prose('😀 word '.repeat(400)),
      ...ran(`c${i}`, 'private output'),
    ]),
  );
  const fit = (options) => fitState(conversation, pairsOf(conversation.blocks), options);

  it.each([
    [100_000, 'full'],
    [25_000, 'short'],
    [8000, 'brief'],
    [500, 'newest'],
  ])(
    'fits %d tokens at stage %s, with the last call and no result text or half an emoji',
    (maxStateTokens, stage) => {
      const fitted = fit({ maxStateTokens });
      const json = JSON.stringify(fitted.state);
      expect(fitted.stage).toBe(stage);
      expect(json.length / 2.5).toBeLessThanOrEqual(maxStateTokens);
      expect(fitted.state.history.at(-1)).toMatchObject({ call: 't40' });
      expect(json).not.toMatch(/private output|\\ud[89ab]/);
    },
  );

  it("puts the user's instructions at the head of the goal", () => {
    expect(fit({ maxStateTokens: 500, instructions: 'Keep the SQL' }).state.goal).toBe(
      'Keep the SQL\n\nFix the build',
    );
  });
});
