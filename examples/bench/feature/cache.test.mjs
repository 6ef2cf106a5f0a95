import assert from 'node:assert/strict';
import test from 'node:test';
import { Cache } from './cache.mjs';

test('the entry that was unused for longest is evicted', () => {
  const cache = new Cache({ capacity: 2 });
  cache.set('a', 1);
  cache.set('b', 2);
  cache.get('a');
  cache.set('c', 3);
  assert.deepEqual(
    ['a', 'b', 'c'].map((key) => cache.get(key)),
    [1, undefined, 3],
  );
});
