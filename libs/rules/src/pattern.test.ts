import { describe, expect, it } from '@jest/globals';
import * as fc from 'fast-check';
import { RE2JS } from 're2js';
import { compileExpression, compilePath } from './compile-pattern.ts';
import { pathsNamedIn, pathTest } from './paths.ts';
import { fold, matches } from './pattern.ts';

const occurs = (source, text) => matches(JSON.parse(JSON.stringify(compileExpression(source))), fold(text));

describe('an expression', () => {
  it('matches whatever RE2 matches', () => {
    const atoms = [
      'a',
      'B',
      'ab',
      '测',
      '😀',
      'É',
      'ς',
      ' ',
      '.',
      '.*',
      '.+?',
      '.{0,2}',
      '.{1,3}?',
      '[a-b]',
      '[^a]',
      '\\w',
      '\\S',
      '\\pL',
      '\\b',
      '\\B',
      '^',
      '$',
      '(?m:^)',
      '(?m:$)',
      '',
    ];
    const { expression } = fc.letrec((tie) => ({
      expression: fc.oneof(
        { maxDepth: 4 },
        fc.constantFrom(...atoms),
        fc.array(tie('expression'), { minLength: 2, maxLength: 4 }).map((parts) => parts.join('')),
        fc.tuple(tie('expression'), tie('expression')).map(([one, other]) => `(${one}|${other})`),
        fc
          .tuple(tie('expression'), fc.constantFrom('*', '+', '?', '*?', '{2}', '{0,2}'))
          .map(([inner, count]) => `(?:${inner})${count}`),
      ),
    }));
    const text = fc.string({ unit: fc.constantFrom(...'aAbB测😀éÉΣς _\n'), maxLength: 12, size: 'max' });
    const property = fc.property(expression, fc.array(text, { minLength: 6 }), (source, texts) => {
      const [ours, theirs] = [compileExpression(source), RE2JS.compile(source, RE2JS.CASE_INSENSITIVE)];
      expect(texts.map((each) => matches(ours, fold(each)))).toEqual(texts.map((each) => theirs.test(each)));
    });
    fc.assert(property, { seed: 4, numRuns: 1500 });
  });

  it('ends on input that a backtracking engine never would', () => {
    expect(occurs('^(a+)+$', `${'a'.repeat(50_000)}!`)).toBe(false);
    expect(occurs('(.*a){20}b', `${'a'.repeat(5000)}b`)).toBe(true);
  });

  it('lets .* take any stretch of one line', () => {
    const texts = ['fix a, fix the\ntest', 'fix a\nfix the test', 'fix tests, then a test', 'test, then fix'];
    expect(texts.map((text) => occurs('fix.*test\\b', text))).toEqual([false, true, true, false]);
  });

  it('counts the characters that .{0,2} takes from each place where it can start', () => {
    const texts = ['写😀😀测试', '写一二三测试', '写一写二三测试', '写\n测试'];
    expect(texts.map((text) => occurs('写.{0,2}测试', text))).toEqual([true, false, true, false]);
  });

  it('needs no program for plain words', () => {
    expect(compileExpression('Unit tests?|单测')).toEqual({
      prefixes: expect.arrayContaining(['unit test', '单测']),
    });
  });

  it('reads \\u escapes as JavaScript does', () => {
    expect(occurs('^[\\u4e00-\\u9fff]+$', '单测')).toBe(true);
  });
});

describe('a path', () => {
  it.each([
    ['/tests/', 'tests/a.py', 'contests/a.py'],
    ['_test.go', 'pkg/a_test.go', 'pkg/a_testxgo'],
    ['src/**', 'packages/a/src/b/c.ts', 'mysrc/a.ts'],
    ['*.{ts,tsx}', 'a/b.tsx', 'a/b.ts.map'],
    ['src/*.py', 'src/a.py', 'src/a/b.py'],
    ['*.test.*', 'a/b.test.ts', 'latest/b.ts'],
    ['^docs/.+\\.md$', 'docs/a.md', 'src/docs/a.md'],
    ['.*_test.go', 'a_test.go', 'a.go'],
    ['app/[id]/', 'app/[id]/page.tsx', 'app/x/page.tsx'],
    ['文档/', '文档/说明.md', 'docs/a.md'],
  ])('%s matches %s but not %s', (source, hit, miss) => {
    expect([hit, miss].map((path) => pathTest([path])(compilePath(source)))).toEqual([true, false]);
  });

  it('is found in a request, with or without spaces around it', () => {
    expect(pathsNamedIn('fix ./src/a.ts, then b_test.go.')).toEqual(['src/a.ts', 'b_test.go']);
    expect(pathsNamedIn('给src/user.ts补单测')).toContain('src/user.ts');
    expect(pathsNamedIn('no paths here.')).toEqual([]);
  });
});
