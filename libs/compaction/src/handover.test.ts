import { expect, it } from '@jest/globals';
import { prose, thinking } from '@jev/conversation/build';
import { blocksIn, linksOf, manifestIdOf, originalIdOf, originalIdsIn, readManifest } from './handover.ts';
import { historyOf, log, ran } from './testing/histories.ts';

const shelf = { thread: { owner: 'ada', root: 'root' }, recallTool: 'jev_recall' };
const stepsUpTo = (count) =>
  Array.from({ length: count }, (_, i) => [
    thinking(`s${i}`),
    prose(`Step ${i}`),
    ...ran(`c${i}`, log(i, i % 2 ? 90_000 : 30)),
  ]);

it('stores each block once, in short links that give the history back', () => {
  const [early, whole] = [historyOf(...stepsUpTo(9)), historyOf(...stepsUpTo(20))];
  const links = [...linksOf(early, shelf, -1), ...linksOf(whole, shelf, early.steps.length - 1)];
  const stored = new Map(links.flat().map(({ id, text }) => [id, text]));
  expect(stored.size).toBe(links.flat().length);
  expect(Math.max(...links.map((texts) => JSON.stringify(texts).length))).toBeLessThan(400_000);

  const blocks = [];
  for (let id = manifestIdOf(shelf, whole.steps.at(-1).anchor); id;) {
    const manifest = readManifest(stored.get(id));
    blocks.unshift(
      ...blocksIn(
        manifest,
        originalIdsIn(manifest).map((each) => stored.get(each)),
      ),
    );
    id = manifest.previous;
  }
  const plain = (block) => [block.kind, block.id, whole.textOf(block)];
  expect(blocks.map(plain)).toEqual(whole.blocks.filter(({ kind }) => kind !== 'thinking').map(plain));
});

it('stores the results of one huge step a few at a time, and the manifest last', () => {
  const pairs = Array.from({ length: 20 }, (_, i) => ran(`c${i}`, log(i, 90_000)));
  const lots = [
    ...linksOf(
      historyOf(
        pairs.map(([call]) => call),
        pairs.map(([, result]) => result),
      ),
      shelf,
      -1,
    ),
  ];
  expect(Math.max(...lots.map((texts) => JSON.stringify(texts).length))).toBeLessThan(400_000);
  const texts = lots.flat();
  expect(originalIdsIn(readManifest(texts.pop().text))).toEqual(texts.map(({ id }) => id));
  expect(texts).toHaveLength(20);
});

it('gives the same result another id for another owner', () => {
  expect(originalIdOf({ owner: 'bob', root: 'root' }, 'c', 'd')).not.toBe(
    originalIdOf(shelf.thread, 'c', 'd'),
  );
});

it('refuses a manifest of another format', () => {
  expect(() => readManifest('{"version":2}')).toThrow('in format 2');
});
