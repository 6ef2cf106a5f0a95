import { expect, it } from '@jest/globals';
import { call, prose, result } from '@jev/conversation/build';
import fc from 'fast-check';
import { Pairing } from './pairs.ts';

const pairsOf = (blocks) => new Pairing().read(blocks);

it('leaves an unanswered call, a stray result and a duplicate call id whole', () => {
  const blocks = [
    [call('twice', 'Bash', ''), result('twice', ''), call('twice', 'Bash', ''), result('twice', '')],
    [call('open', 'Bash', ''), result('stray', ''), result('early', ''), call('early', 'Bash', '')],
    [call('a', 'Read', ''), call('b', 'Read', ''), result('b', ''), result('a', '')],
  ].flat();
  expect(pairsOf(blocks).map(({ label, result }) => [label, result.id])).toEqual([
    ['t1', 'a'],
    ['t2', 'b'],
  ]);
});

it('pairs exactly the ids that have one call and then one result', () => {
  const id = fc.constantFrom(...'abcdefgh');
  const block = fc.oneof(
    id.map((each) => call(each, 'Bash', '')),
    id.map((each) => result(each, '')),
    fc.constant(prose('Next.')),
  );
  fc.assert(
    fc.property(fc.array(block, { maxLength: 24 }), (blocks) => {
      const usesOf = (each) => blocks.filter((other) => other.id === each).map(({ kind }) => kind);
      const pairs = pairsOf(blocks);
      const expected = [...'abcdefgh'].filter((each) => usesOf(each).join() === 'call,result');
      expect(pairs.map((pair) => pair.call.id).sort()).toEqual(expected);
      for (const pair of pairs) {
        expect([blocks[pair.callAt], blocks[pair.resultAt]]).toEqual([pair.call, pair.result]);
        expect(pair.result.id).toBe(pair.call.id);
      }
    }),
    { seed: 3, numRuns: 300 },
  );
});
