import { describe, expect, it } from '@jest/globals';
import { digest } from '@jev/conversation';
import { call, conversationOf, prompt, prose, result, thinking } from '@jev/conversation/build';
import * as fc from 'fast-check';
import { changesOf, newAttempt, remedyFor, ThreadLog } from './index.ts';

const hint = (text) => ({ kind: 'hint', text });
const TRAITS = { format: 'messages', model: 'm' };
const START = [prompt('Fix it')];
const replyTo = (blocks, name) => [...blocks, thinking(name), call(name, 'Read', '{}'), result(name, 'ok')];
const situationOf = (log, blocks) => {
  const conversation = conversationOf(blocks, TRAITS);
  return { conversation, history: log.historyOf(conversation), at: 0 };
};
const replayed = (log, blocks) =>
  situationOf(log, blocks).history.edits.map(({ step, edit }) => `${step} ${edit.text}`);

/** Plays one request as a gateway would, and returns the client's history after the reply. */
function play(log, blocks, name, edits = [], status = 'answered', readFrom = log) {
  const attempt = newAttempt(situationOf(readFrom, blocks), { edits });
  const marks = status === 'answered' ? [digest(name), name] : [];
  log.add(status ? [attempt, { type: 'outcome', attempt: attempt.id, status, marks }] : [attempt]);
  return replyTo(blocks, name);
}

describe('a history', () => {
  it('gets exactly the edits that its own replies were produced under, on any tree of forks', () => {
    const moves = fc.array(fc.record({ from: fc.nat(), isHinted: fc.boolean() }), { maxLength: 40 });
    fc.assert(
      fc.property(moves, (all) => {
        const log = new ThreadLog();
        const branches = [{ blocks: START, depth: 0, seen: [] }];
        all.forEach(({ from, isHinted }, index) => {
          const { blocks, depth, seen } = branches[from % branches.length];
          const next = play(log, blocks, `r${index}`, isHinted ? [hint(`h${index}`)] : []);
          branches.push({
            blocks: next,
            depth: depth + 1,
            seen: isHinted ? [...seen, `${depth} h${index}`] : seen,
          });
        });
        expect(branches.map(({ blocks }) => replayed(log, blocks))).toEqual(branches.map(({ seen }) => seen));
      }),
      { seed: 11, numRuns: 100 },
    );
  });

  it('is the same when followed from the previous request as when worked out afresh', () => {
    const move = fc.record({ back: fc.nat(2), isHinted: fc.boolean(), isLate: fc.boolean() });
    fc.assert(
      fc.property(fc.array(move, { maxLength: 30 }), (moves) => {
        const [log, records, line] = [new ThreadLog(), [], [conversationOf(START, TRAITS)]];
        moves.forEach(({ back, isHinted, isLate }, index) => {
          line.length = Math.max(1, line.length - (back >> 1));
          const [conversation, fresh] = [line.at(-1), new ThreadLog()];
          fresh.add(records);
          const history = log.historyOf(conversation);
          expect(history).toEqual(fresh.historyOf(conversation));

          const attempt = newAttempt(
            { conversation, history, at: 0 },
            { edits: isHinted ? [hint(`h${index}`)] : [] },
          );
          const outcome = {
            type: 'outcome',
            attempt: attempt.id,
            status: 'answered',
            marks: [digest(`r${index}`)],
          };
          line.push(conversationOf(replyTo(conversation.blocks, `r${index}`), TRAITS, conversation));
          if (isLate) log.historyOf(conversationOf(replyTo(line.at(-1).blocks, 'next'), TRAITS, line.at(-1)));
          records.push(attempt, outcome);
          log.add([attempt, outcome]);
        });
      }),
      { seed: 12, numRuns: 100 },
    );
  });

  it('keeps its edits when the client strips the thinking', () => {
    const log = new ThreadLog();
    const blocks = play(log, START, 'a', [hint('one')]);
    expect(
      replayed(
        log,
        blocks.filter(({ kind }) => kind !== 'thinking'),
      ),
    ).toEqual(['0 one']);
  });

  it('keeps an edit whose gateway died during the reply', () => {
    const log = new ThreadLog();
    expect(replayed(log, play(log, START, 'a', [hint('one')], null))).toEqual(['0 one']);
  });

  it('keeps an edit whose reply was cut short, unless the reply has a signature that never came by', () => {
    const log = new ThreadLog();
    const signed = play(log, START, 'a', [hint('one')], 'cut_short');
    expect([replayed(log, [...START, prose('I wi'), prompt('Stop')]), replayed(log, signed)]).toEqual([
      ['0 one'],
      [],
    ]);
  });

  it.each(['failed', 'refused'])('does not get an edit whose request %s', (status) => {
    const log = new ThreadLog();
    expect(replayed(log, play(log, START, 'a', [hint('one')], status))).toEqual([]);
  });

  it('retires the edits that a gateway without the ledger had to skip', () => {
    const log = new ThreadLog();
    const edited = play(log, START, 'a', [hint('skipped')]);
    expect(replayed(log, play(log, edited, 'b', [hint('kept')], 'answered', new ThreadLog()))).toEqual([
      '1 kept',
    ]);
  });

  it('loses its edits once it has gone on without the gateway and without the old thinking', () => {
    const log = new ThreadLog();
    const edited = play(log, START, 'a', [hint('one')]);
    expect(
      replayed(
        log,
        replyTo(
          edited.filter(({ kind }) => kind !== 'thinking'),
          'direct',
        ),
      ),
    ).toEqual([]);
    expect(replayed(log, replyTo(edited, 'from a gateway whose record is late'))).toEqual(['0 one']);
  });

  it('offers the last attempt to a retry, unless it was refused', () => {
    const log = new ThreadLog();
    play(log, START, 'a', [hint('one')], 'failed');
    expect(situationOf(log, START).history.retried.edits).toEqual([hint('one')]);
    play(log, START, 'b', [hint('two')], 'refused');
    expect(situationOf(log, START).history).toMatchObject({
      retried: undefined,
      refused: [{ edits: [hint('two')] }],
    });
  });
});

describe('after a rejection', () => {
  const recovery = { kind: 'drop_unbound_thinking', model: 'm' };
  const attemptWith = (intent) => newAttempt(situationOf(new ThreadLog(), START), intent);

  it.each([
    ['a new hint is withdrawn', { edits: [hint('x')] }, false, []],
    ['a forced tool is withdrawn', { overrides: { toolChoice: { force: 'Read' } } }, false, []],
    [
      'new stubs are withdrawn before thinking is given up',
      { edits: [{ kind: 'stubs', stubs: [] }] },
      true,
      [],
    ],
    [
      'unbound thinking is dropped at once when a hint was all that was new',
      { edits: [hint('x')] },
      true,
      [recovery],
    ],
    ['a plain request is not sent again', { overrides: { breakpoints: undefined } }, false, undefined],
    ['a recovery is not tried twice', { edits: [recovery] }, true, undefined],
  ])('%s', (_, intent, isUnbound, edits) => {
    const remedy = remedyFor(attemptWith(intent), isUnbound);
    expect(remedy && attemptWith(remedy).edits).toEqual(edits);
  });

  it('the recovery is not asked of a model that does not bind its thinking', () => {
    const log = new ThreadLog();
    const situation = situationOf(log, play(log, START, 'a', [{ ...recovery, model: 'earlier' }]));
    expect(
      [true, false].map((binds) => changesOf(situation, newAttempt(situation, {}), binds).edits.length),
    ).toEqual([1, 0]);
  });
});
