import { expect, it } from '@jest/globals';
import { textTable } from './index.ts';

it('aligns numbers to the right, and keeps each row on its line', () => {
  const rows = [
    ['a\nb', '7'],
    ['c', '1,200'],
  ];
  expect(textTable(['Name', '>Count'], rows).split('\n')).toEqual([
    'Name      Count',
    'a\\u000ab      7',
    'c         1,200',
  ]);
});
