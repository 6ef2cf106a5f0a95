import { describe, expect, it } from '@jest/globals';
import * as fc from 'fast-check';
import { excerpt, excerptInParts } from './excerpt.ts';
import { PAGE_BYTES, PAGE_LINES, pagesOf } from './pages.ts';

const numbered = (count) => Array.from({ length: count }, (_, index) => `line ${index + 1}\n`).join('');

describe('excerpt', () => {
  it('gives ranges that join up to the original', () => {
    const lines = fc.array(fc.stringMatching(/^[a-z ]+\r?$/), { minLength: 2 });
    fc.assert(
      fc.property(lines, fc.nat(), fc.constantFrom('', '\n'), (each, pick, ending) => {
        const [original, cut] = [each.join('\n') + ending, 1 + (pick % (each.length - 1))];
        expect(excerpt(original, { to_line: cut }) + excerpt(original, { from_line: cut + 1 })).toBe(
          original,
        );
      }),
      { seed: 1 },
    );
  });

  it('says where the original ends, and refuses a range that runs backwards', () => {
    expect(() => excerpt(numbered(3), { from_line: 4 })).toThrow('ends at line 3');
    expect(() => excerpt(numbered(3), { from_line: 3, to_line: 2 })).toThrow('Line 2 comes before line 3');
  });

  it("searches within a range, under the original's line numbers", () => {
    expect(excerpt(numbered(30), { from_line: 10, search: 'E 3' })).toBe(
      '28-line 28\n29-line 29\n30:line 30',
    );
    expect(excerpt(numbered(19), { search: '9' })).toContain('11-line 11\n--\n17-line 17');
  });

  it('works through a huge original in small parts, and loses no line or match between them', () => {
    const original = numbered(50_000);
    const parts = [...excerptInParts(original, { search: 'line' })];
    expect(Math.max(...parts.map(({ length }) => length))).toBeLessThan(100_000);
    expect(parts.join('') === original.trimEnd().replace(/line (\d+)/g, '$1:$&')).toBe(true);
    expect(
      excerpt(original, { from_line: 20_001, to_line: 40_000 }) ===
        numbered(40_000).slice(numbered(20_000).length),
    ).toBe(true);
    expect(() => excerpt(original, { from_line: 50_001 })).toThrow('ends at line 50000');
    for (const at of [99_994, 99_997, 100_000])
      expect(excerpt(`${'x'.repeat(at)}needle${'x'.repeat(200_000)}`, { search: 'needle' })).toMatch(
        /^1:…x+needlex+…$/,
      );
  });

  it('takes the search as plain text', () => {
    expect(excerpt('a.b\n', { search: '(a+)+$' })).toBe('No line holds "(a+)+$".');
    expect(excerpt('f(x[0])\n', { search: '(x[0]' })).toBe('1:f(x[0])');
  });

  it('shows only the surroundings of each match in an enormous line', () => {
    const found = excerpt(`${'x'.repeat(50_000)}needle`.repeat(2), { search: 'needle' });
    expect(found.match(/^1:…x+needle/gm)).toHaveLength(2);
    expect(found.length).toBeLessThan(1000);
  });
});

describe('pagesOf', () => {
  it("joins up to the text, each page whole and within every client's limits", async () => {
    const run = fc.tuple(fc.constantFrom('x', '\n', '🙂', 'é', 'some words\r\n'), fc.nat(15_000));
    await fc.assert(
      fc.asyncProperty(fc.array(run, { maxLength: 6 }), async (runs) => {
        const parts = runs.map(([unit, count]) => unit.repeat(count));
        const text = parts.join('');
        const pages = await pagesOf(parts);
        expect(pages.join('') === text).toBe(true);
        expect(pages.map(({ length }) => length)).toEqual(
          (await pagesOf([text])).map(({ length }) => length),
        );
        for (const page of pages) {
          expect(page.isWellFormed()).toBe(true);
          expect(Buffer.byteLength(page)).toBeLessThanOrEqual(PAGE_BYTES);
          expect(page.match(/\n/g)?.length ?? 0).toBeLessThanOrEqual(PAGE_LINES);
        }
      }),
      { seed: 2, numRuns: 50 },
    );
  });
});
