import { describe, expect, it } from '@jest/globals';
import { contextTokens, NO_USAGE } from '@jev/conversation';
import { prompt } from '@jev/conversation/build';
import { ModelTable, savingPerRequest } from '@jev/economics';
import fc from 'fast-check';
import { historyOf, log, ran } from '../testing/histories.ts';
import { MINUTE, Session } from '../testing/session.ts';
import { backlogOf, RunningBacklog } from './backlog.ts';
import { cutsOf, NO_CUTS } from './cuts.ts';
import { simulate } from './index.ts';

const GPT = 'gpt-6.3-astra';
const kindsOf = ({ edits }) => edits.map(({ kind }) => kind);
const lifetimesOf = ({ breakpoints }) => breakpoints?.map(({ part, lifetime }) => `${part} ${lifetime}`);

describe('adopting a plan', () => {
  it('while the cache is warm it waits, then applies the cuts together when the saving beats the rewrite', () => {
    const session = new Session({ model: GPT }).work(5);
    expect([session.candidates.size, session.last.reason]).toEqual([5, 'would_not_pay']);
    session.work(35);
    expect(session.batches.length).toBeGreaterThan(0);
    expect(session.batches.length).toBeLessThan(10);
    expect(session.standing.savedDollars).toBeGreaterThan(0.1 * session.standing.directDollars);
  });

  it('cuts at once when the cache has expired, but never the results of the last three requests', () => {
    const session = new Session({ model: GPT })
      .work(4)
      .wait(40 * MINUTE)
      .work(1);
    expect(session.batches).toEqual([session.last]);
    expect(session.last.edits[0].stubs.map(({ callId }) => callId)).toEqual(['c1', 'c3']);
  });

  it('leaves out stubs that need recall when the request does not offer it, as a subagent may not', () => {
    expect(new Session({ model: GPT, offersRecall: false }).work(40).batches).toEqual([]);
  });

  it('leaves out a stub whose result has changed', () => {
    const session = new Session({ model: GPT }).work(4);
    const { stub, score } = session.candidates.get('c1');
    session.candidates.set('c1', { score, stub: { ...stub, digest: 'another' } });
    expect(session.wait(40 * MINUTE).work(1).last.edits[0].stubs).toMatchObject([{ callId: 'c3' }]);
  });

  it('values a cut more when it takes the context under a long-context price step', () => {
    const saving = (model, removed) =>
      savingPerRequest(110_000, removed, { write: 1, read: 1 }, new ModelTable().lookup(model));
    expect(saving('claude-opus-5-6', 30_000)).toBe(30_000);
    expect(saving('claude-haiku-5-5', 5000)).toBe(5000);
    expect(saving('claude-haiku-5-5', 30_000)).toBe(110_000 - 80_000 / 5);
  });

  it('gives up removing reasoning, then breakpoints, then stubs, as the provider refuses each', () => {
    const session = new Session({ model: GPT, thinks: true }).work(4);
    const tries = [1, 2, 3, 4].map(() => {
      const { edits, breakpoints, reason } = session
        .work(4, 12_000)
        .wait(40 * MINUTE)
        .say().last;
      session.refused.push({ edits, overrides: { breakpoints } });
      return [edits.length, breakpoints !== undefined, reason];
    });
    expect(tries).toEqual([
      [2, true, 'adopted'],
      [1, true, 'adopted'],
      [1, false, 'adopted'],
      [0, false, 'refused_before'],
    ]);
  });
});

describe('editing history before signed thinking', () => {
  it.each(['claude-opus-5-6', 'an-alias'])('is skipped within a turn on %s', (model) => {
    expect(
      new Session({ model, thinks: true })
        .work(20)
        .wait(90 * MINUTE)
        .work(20).batches,
    ).toEqual([]);
  });

  it('is skipped when the user speaks while a call is open', () => {
    const session = new Session({ thinks: true })
      .work(20)
      .wait(90 * MINUTE)
      .work(1, 500, prompt('Wait'));
    expect(session.batches).toEqual([]);
  });

  it('is done at a new user turn, with the thinking that follows the first stub', () => {
    const session = new Session({ thinks: true })
      .work(20)
      .wait(90 * MINUTE)
      .say();
    expect(kindsOf(session.last)).toEqual(['stubs', 'remove_thinking']);
    expect(session.last.edits[1].marks).toHaveLength(21);
  });

  it('is done within a turn on a model that does not bind it, and the thinking stays', () => {
    const session = new Session({ model: 'claude-opus-5', thinks: true }).work(20);
    expect(kindsOf(session.batches[0])).toEqual(['stubs']);
  });
});

describe('cache lifetimes', () => {
  it('are left alone in a conversation that never pauses', () => {
    expect(new Session({ thinks: true }).work(30).decisions.map(lifetimesOf).filter(Boolean)).toEqual([]);
  });

  it('are lengthened for the compacted part from the first pause, so that the second costs little', () => {
    const session = new Session()
      .work(30, 300)
      .wait(10 * MINUTE)
      .say();
    expect(lifetimesOf(session.last)).toEqual([
      'preamble long',
      'preamble long',
      'history long',
      'history short',
    ]);
    expect(session.standing.savedDollars).toBeLessThan(0);
    expect(session.wait(10 * MINUTE).say().standing.savedDollars).toBeGreaterThan(0);
  });

  it('are not lengthened while the premium would be a large part of the bill so far', () => {
    const { last } = new Session().wait(10 * MINUTE).say();
    expect([last.reason, last.breakpoints]).toEqual(['no_plan', undefined]);
  });

  it('are not lengthened for a pause that an hour would not have covered', () => {
    expect(
      new Session()
        .work(30, 300)
        .wait(90 * MINUTE)
        .say().last.breakpoints,
    ).toBeUndefined();
  });

  it('stop being set when the provider does not read the entries that they made', () => {
    const missesLong = (usage) =>
      usage.cacheWrite > 300 ? { ...NO_USAGE, cacheWrite: contextTokens(usage) } : usage;
    const pausing = (session) =>
      [1, 2, 3, 4].map(
        () =>
          session
            .work(5, 300)
            .wait(10 * MINUTE)
            .say().last.reason,
      );
    expect(pausing(new Session().work(30, 300))).toEqual(Array(4).fill('lengthened'));
    expect(pausing(new Session({ distort: missesLong }).work(30, 300))).toEqual([
      ...Array(3).fill('lengthened'),
      'no_plan',
    ]);
  });

  it('no longer count as over when the provider is seen to keep entries longer', () => {
    const neverExpires = (usage) => ({ ...NO_USAGE, cacheRead: contextTokens(usage) - 100, cacheWrite: 100 });
    const afterTwoPauses = (distort) =>
      new Session({ model: GPT, distort })
        .work(1, 90_000)
        .wait(50 * MINUTE)
        .work(2, 90_000)
        .wait(50 * MINUTE)
        .work(1, 300).last.reason;
    expect(afterTwoPauses(undefined)).toBe('adopted');
    expect(afterTwoPauses(neverExpires)).toBe('would_not_pay');
  });
});

it('keeps its rules on any sequence of work, prompts and pauses', () => {
  const action = fc.oneof(
    fc
      .tuple(fc.integer({ min: 1, max: 6 }), fc.constantFrom(200, 3000, 20_000))
      .map((args) => ['work', ...args]),
    fc.constant(['say']),
    fc.constantFrom(6, 40, 90).map((minutes) => ['wait', minutes * MINUTE]),
  );
  const options = fc.record({
    model: fc.constantFrom('claude-opus-5-6', 'claude-opus-5', GPT, 'gpt-5.5'),
    lifetime: fc.constantFrom('short', 'long'),
    thinks: fc.boolean(),
  });
  let batches = 0;
  fc.assert(
    fc.property(options, fc.array(action, { minLength: 8, maxLength: 20 }), (given, actions) => {
      const session = new Session(given.model.startsWith('gpt') ? { ...given, lifetime: 'short' } : given);
      for (const [name, ...args] of actions) session[name](...args);
      const { blocks, steps } = session.conversation;
      const gone = new Set();
      session.decisions.forEach(({ edits, breakpoints = [] }, step) => {
        const lifetimes = breakpoints.map(({ lifetime }) => lifetime).join(' ');
        expect(breakpoints.length).toBeLessThanOrEqual(
          given.model === GPT ? 3 : given.model === 'gpt-5.5' ? 0 : 4,
        );
        expect(lifetimes).not.toMatch(session.options.lifetime === 'long' ? /short/ : /short long/);

        const keys = edits.flatMap((edit) => edit.marks ?? edit.stubs.map(({ callId }) => callId));
        const places = keys.map((key) =>
          blocks.findIndex((block) => block.kind !== 'call' && (block.mark ?? block.id) === key),
        );
        const turnStart = steps.slice(0, step + 1).findLast(({ hasPrompt }) => hasPrompt).end;
        for (const at of places) {
          expect(at).toBeLessThan(blocks[at].kind === 'result' ? steps[step - 3].end : turnStart);
          expect(gone.has(blocks[at])).toBe(false);
          gone.add(blocks[at]);
        }
        const voided = blocks
          .slice(Math.min(...places), steps[step].end)
          .filter((block) => block.kind === 'thinking' && !gone.has(block));
        if (given.model === 'claude-opus-5-6') expect(voided).toEqual([]);
      });
      batches += session.batches.length;
    }),
    { seed: 11, numRuns: 50 },
  );
  expect(batches).toBeGreaterThan(40);
});

describe('simulate', () => {
  it('keeps the same backlog as it goes that the gateway works out afresh', () => {
    const session = new Session({ model: GPT, thinks: true });
    for (let turn = 0; turn < 4; turn++) session.work(10).say();
    const { conversation, decisions } = session;
    const listed = ({ uncut, turn }) => [...uncut].map((each) => ({ ...each, turn: turn - each.turn }));
    const running = new RunningBacklog();
    let cuts = NO_CUTS;
    decisions.forEach(({ edits }, step) => {
      running.advance(conversation, step, cuts);
      expect(listed(running)).toEqual(listed(backlogOf({ conversation, step, standing: { cuts } })));
      cuts = cutsOf(conversation, edits, cuts);
    });
    expect(Math.min(cuts.stubs.size, cuts.thinking.size)).toBeGreaterThan(10);
  });

  const recorded = (bytes) => {
    const conversation = historyOf(...Array.from({ length: 60 }, (_, i) => ran(`c${i}`, log(i, bytes))));
    const tokensAt = (step) =>
      10_000 +
      conversation.blocks.slice(0, conversation.steps[step].end).reduce((sum, { size }) => sum + size / 3, 0);
    const requests = conversation.steps.slice(0, -1).map((_, step) => {
      const cacheRead = step ? tokensAt(step - 1) : 0;
      return {
        at: step * 5000,
        usage: { ...NO_USAGE, cacheRead, cacheWrite: tokensAt(step) - cacheRead, output: 10 },
      };
    });
    return [conversation, requests];
  };

  it('finds a saving where results are large, and exactly none where they are small', () => {
    const [large] = simulate(...recorded(12_000), new ModelTable());
    const [small] = simulate(...recorded(200), new ModelTable());
    expect(large.relayedDollars).toBeLessThan(0.8 * large.directDollars);
    expect(small.relayedDollars).toBe(small.directDollars);
  });

  it('counts by model, and not the requests without usage', () => {
    const [conversation, requests] = recorded(200);
    const changed = requests.map((request, i) =>
      i < 10 ? { at: request.at } : i < 25 ? { ...request, model: 'claude-opus-5' } : request,
    );
    expect(simulate(conversation, changed, new ModelTable())).toMatchObject([
      { label: 'claude-opus-5', requests: 15 },
      { label: 'claude-opus-5-6', requests: 35 },
    ]);
  });
});
