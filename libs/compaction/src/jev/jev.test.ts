import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from '@jest/globals';
import { prose } from '@jev/conversation/build';
import { appraise, askJev, atOnce, fitState, keepWithinBudget, rankByVerdicts, surveyOf } from '../index.ts';
import { Pairing } from '../pairs.ts';
import { historyOf, log, ran } from '../testing/histories.ts';

const pairsOf = (blocks) => new Pairing().read(blocks);
const conversationWith = (calls) =>
  historyOf(...Array.from({ length: calls }, (_, i) => ran(`c${i + 1}`, log(100 + i))));
const answering = (answerTo) => ({
  ask: async (_, questions) => ({
    answers: Object.fromEntries(Object.keys(questions).map((id) => [id, answerTo(id)])),
  }),
});

function surveyAll(conversation, options = {}) {
  const pairs = pairsOf(conversation.blocks);
  const limits = { maxStateTokens: 25_000, maxRequestTokens: 30_000, ...options };
  return atOnce(surveyOf(conversation, pairs, pairs, limits));
}

async function keptWith(answerTo) {
  const conversation = conversationWith(20);
  const open = appraise(conversation);
  const { byLabel } = await askJev(surveyAll(conversation), answering(answerTo), 5000);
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
    askJev(surveyAll(conversation, { maxRequestTokens: 1 }), asker, timeoutMs);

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
  const fit = (options) => atOnce(fitState(conversation, pairsOf(conversation.blocks), options));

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

it('masks every text of a survey before it is cut, and each block only once', () => {
  const input = { command: `deploy ${'x '.repeat(50)}SECRET-${'9'.repeat(40)} now` };
  const conversation = historyOf(
    ...Array.from({ length: 30 }, (_, i) => [prose('Use SECRET-1.'), ...ran(`c${i}`, '', 'SECRET-2', input)]),
  );
  const masked = [];
  const mask = (text) => (masked.push(text), text.replace(/SECRET-\d+/g, '[secret]'));
  const survey = surveyAll(conversation, { maxStateTokens: 1000, goal: 'Ship SECRET-3', mask });
  expect(survey.stage).toBe('newest');
  expect(JSON.stringify([survey.state, survey.batches.map(({ questions }) => questions)])).not.toMatch(
    /SECRET|999/,
  );
  expect(masked.filter((text) => text.includes('deploy'))).toHaveLength(30);
});
