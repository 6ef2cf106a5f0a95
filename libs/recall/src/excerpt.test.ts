import { describe, expect, it } from '@jest/globals';
import * as fc from 'fast-check';
import { excerpt } from './excerpt.ts';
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
  it("joins up to the text, each page whole and within every client's limits", () => {
    const run = fc.tuple(fc.constantFrom('x', '\n', '🙂', 'é', 'some words\r\n'), fc.nat(15_000));
    fc.assert(
      fc.property(fc.array(run, { maxLength: 6 }), (runs) => {
        const text = runs.map(([unit, count]) => unit.repeat(count)).join('');
        const pages = pagesOf(text);
        expect(pages.join('') === text).toBe(true);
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
