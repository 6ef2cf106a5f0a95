import { describe, expect, it } from '@jest/globals';
import { Pacer } from '@jev/timing';
import * as fc from 'fast-check';
import { scanDocument } from './document.ts';
import { Json, Patch, scanValue } from './index.ts';
import { MAX_NESTING, NestedTooDeep, NotUnderstood } from './node.ts';

const runs = { seed: 7, numRuns: 300 };
const scan = (text, previous?) => scanDocument(Buffer.from(text), new Pacer(), previous);
const spacing = fc.constantFrom(undefined, 1, '\t', ' \r\n');
// Long runs, quotes and backslashes together are what the string skipper can get wrong.
const awkwardText = fc
  .array(fc.constantFrom('"', '\\', '\\\\', 'x'.repeat(47), 'é', '😀', '\n', '}'))
  .map((parts) => parts.join(''));
const value = fc.oneof(fc.jsonValue({ maxDepth: 9 }), awkwardText);
const plain = (each) => JSON.parse(JSON.stringify(each));

function rebuild(json) {
  const { children } = json.node;
  if (!children) return JSON.parse(json.source());
  return json.isArray
    ? json.items().map(rebuild)
    : Object.fromEntries(children.map((child) => [child.key, rebuild(json.at(child))]));
}

describe('scanning', () => {
  it('finds every value where JSON.parse does', () =>
    fc.assert(
      fc.asyncProperty(value, value, spacing, async (a, b, space) => {
        const document = await scan(JSON.stringify({ a, 'b"\n': b }, null, space));
        expect([rebuild(document.field('a')), rebuild(document.field('b"\n'))]).toEqual(plain([a, b]));
      }),
      runs,
    ));

  it('agrees with JSON.parse on which damaged bodies are JSON', () =>
    fc.assert(
      fc.asyncProperty(
        fc.jsonValue({ maxDepth: 3 }),
        fc.nat(),
        fc.nat(2),
        fc.constantFrom(...'{}[],:"0-.e tn', ''),
        async (a, at, cut, added) => {
          // Escapes are checked only when a string is decoded.
          const whole = JSON.stringify({ a }).replaceAll(/\\./g, '_');
          const damaged = whole.slice(0, at % whole.length) + added + whole.slice((at % whole.length) + cut);
          const parses = await Promise.resolve(damaged)
            .then(JSON.parse)
            .then(
              (parsed) => /^ ?\{/.test(damaged) && Object.keys(parsed).length > 0,
              () => false,
            );
          const scans = await scan(damaged).then(
            () => true,
            (error) => (error instanceof NotUnderstood ? false : error),
          );
          expect([damaged, scans]).toEqual([damaged, parses]);
        },
      ),
      { ...runs, numRuns: 3000 },
    ));

  it('gives the same map with an earlier body as without', () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(value),
        fc.array(value),
        fc.array(value),
        value,
        async (shared, before, after, lead) => {
          const previous = await scan(JSON.stringify({ lead: 1, list: [...shared, ...before] }));
          const text = JSON.stringify({ lead, list: [...shared, ...after] });
          const [quick, full] = [await scan(text, previous), await scan(text)];
          expect([quick.field('list').node, quick.root.node]).toEqual([
            full.field('list').node,
            full.root.node,
          ]);
        },
      ),
      runs,
    ));

  it('does not take a longer number for the one that it starts with', async () => {
    const document = await scan('{"list":[1,23],"n":45}', await scan('{"list":[1,2],"n":4}'));
    expect([rebuild(document.field('list')), rebuild(document.field('n'))]).toEqual([[1, 23], 45]);
  });

  it('resumes in the middle of a long string', async () => {
    const text = '\\"x'.repeat(100_000) + 'y'.repeat(200_000) + '\\';
    expect((await scan(JSON.stringify({ text, next: 1 }))).field('text').string()).toBe(text);
  });

  it('gives the true ends of a value that is too long', () =>
    fc.assert(
      fc.asyncProperty(fc.array(awkwardText, { minLength: 20 }), async (words) => {
        const text = words.join(' ');
        const [head, tail = ''] = (await scan(JSON.stringify({ text })))
          .field('text')
          .excerpt(200)
          .split(/ \[\d+ bytes\]/);
        expect([text.startsWith(head), text.endsWith(tail), head.length + tail.length <= 200]).toEqual([
          true,
          true,
          true,
        ]);
      }),
      runs,
    ));

  it('refuses nesting past the limit', async () => {
    const nested = (depth) => `{"a":${'['.repeat(depth - 1)}${']'.repeat(depth - 1)}}`;
    await expect(scan(nested(MAX_NESTING))).resolves.toBeDefined();
    await expect(scan(nested(MAX_NESTING + 1))).rejects.toThrow(NestedTooDeep);
  });
});

describe('patching', () => {
  const read = async (text) => {
    const bytes = Buffer.from(text);
    return new Json(bytes, await scanValue(bytes, new Pacer()), 0);
  };
  const fate = fc.constantFrom('keep', 'remove', 'replace', 'follow');

  it('equals parse, edit and serialise on arrays', () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(fc.tuple(value, fate, value)),
        fc.array(value, { maxLength: 2 }),
        spacing,
        async (plan, extra, space) => {
          const array = await read(
            JSON.stringify(
              plan.map(([item]) => item),
              null,
              space,
            ),
          );
          const patch = new Patch();
          const expected = plan.flatMap(([item, action, other], index) => {
            if (action === 'remove') patch.remove(array, array.item(index).node);
            if (action === 'replace') patch.replace(array.item(index), JSON.stringify(other));
            if (action === 'follow') patch.insertAfter(array.item(index), JSON.stringify(other));
            return { keep: [item], remove: [], replace: [other], follow: [item, other] }[action];
          });
          for (const item of extra) patch.append(array, JSON.stringify(item));
          expect(JSON.parse(patch.apply(array.bytes).toString())).toEqual(plain([...expected, ...extra]));
        },
      ),
      runs,
    ));

  it('equals parse, edit and serialise on objects', () => {
    const key = fc.constantFrom('a', 'b', 'c', 'd"');
    return fc.assert(
      fc.asyncProperty(
        fc.dictionary(key, value),
        fc.dictionary(key, fc.option(value, { nil: undefined, freq: 2 })),
        spacing,
        async (before, changes, space) => {
          const object = await read(JSON.stringify(before, null, space));
          const patch = new Patch();
          for (const [name, changed] of Object.entries(changes)) {
            if (changed === undefined) patch.delete(object, name);
            else patch.set(object, name, changed);
          }
          expect(JSON.parse(patch.apply(object.bytes).toString())).toEqual(plain({ ...before, ...changes }));
        },
      ),
      runs,
    );
  });

  it('leaves spacing, escapes and numbers that parsing would change', async () => {
    const object = await read('{ "2":"\\u00e9" ,"1": 12345678901234567890,\n"x":1.0 }');
    const patch = new Patch();
    patch.set(object, 'x', 2);
    expect(patch.apply(object.bytes).toString()).toBe('{ "2":"\\u00e9" ,"1": 12345678901234567890,\n"x":2 }');
  });
});
