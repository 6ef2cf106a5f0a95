import { expect, it } from '@jest/globals';
import { call, prose, result } from '@jev/conversation/build';
import fc from 'fast-check';
import { appraise, Appraiser } from './appraiser.ts';
import { namesIn, piecesOf } from './names.ts';
import { historyOf, log, ran, source } from './testing/histories.ts';
import { atOnce } from './work.ts';

const scoresOf = (appraisals) => new Map(appraisals.map(({ pair, score }) => [pair.call.id, score]));

it('reports every score that moves as a history grows, also with late answers and ids used again', () => {
  const stem = fc.constantFrom('cart', 'login', 'search');
  const id = fc.nat(150).map(String);
  const part = fc.oneof(
    fc.tuple(id, stem, fc.nat(5)).map(([each, name, count]) => ran(each, source(name, count), 'Read')),
    fc.tuple(id, stem).map(([each, name]) => ran(each, source(`${name}${each}`, 3))),
    fc.tuple(stem, fc.nat(5)).map(([name, count]) => [prose(`See ${name}Handler${count}.`)]),
    id.map((each) => [call(each, 'Bash', '')]),
    id.map((each) => [result(each, 'late')]),
  );
  fc.assert(
    fc.property(fc.array(part, { minLength: 80, maxLength: 120 }), (parts) => {
      const conversation = historyOf(...parts);
      const appraiser = new Appraiser();
      const reported = new Map();
      let end = 1;
      for (const { length } of parts) {
        atOnce(appraiser.read(conversation, (end += length)));
        for (const [each, score] of scoresOf(appraiser.takeChanges())) reported.set(each, score);
        const stale = [...scoresOf(appraiser.appraisals())].filter(
          ([each, now]) => reported.get(each) !== now,
        );
        expect(stale).toEqual([]);
      }
      const idsOf = (appraisals) => [...scoresOf(appraisals).keys()];
      expect(idsOf(appraiser.appraisals())).toEqual(idsOf(appraise(conversation)));
    }),
    { seed: 5, numRuns: 30 },
  );
});

it('reports only the new result when nothing else has moved', () => {
  const conversation = historyOf(...Array.from({ length: 200 }, (_, i) => ran(`c${i}`, log(i, 500))));
  const appraiser = new Appraiser();
  atOnce(appraiser.read(conversation, conversation.blocks.length - 2));
  expect(appraiser.takeChanges()).toHaveLength(199);
  atOnce(appraiser.read(conversation));
  expect([...scoresOf(appraiser.takeChanges()).keys()]).toEqual(['c199']);
});

it("keeps each pair's label, under which Jev's verdict is held, when an earlier id is used again", () => {
  const conversation = historyOf(ran('a', ''), ran('b', ''), ran('a', ''), ran('c', ''));
  const appraiser = new Appraiser();
  for (const end of [5, 9]) atOnce(appraiser.read(conversation, end));
  expect(appraiser.pairs.map((pair) => `${pair.label} ${pair.call.id}`)).toEqual(['t2 b', 't3 c']);
});

it('reads a huge prompt in pieces that hold the same names as the whole', () => {
  const text = Array.from({ length: 20_000 }, (_, i) => `@scope/part${i}.ts\\nreadValue${i}`).join('\\t');
  const pieces = [...piecesOf(text)];
  expect(pieces.length).toBeGreaterThan(5);
  expect(pieces.flatMap((piece) => [...namesIn(piece)]).join()).toBe([...namesIn(text)].join());
});
