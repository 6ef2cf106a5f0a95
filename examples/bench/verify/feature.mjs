import assert from 'node:assert/strict';
import { pathToFileURL } from 'node:url';

const { Cache } = await import(pathToFileURL('cache.mjs'));
let time = 0;
const now = () => time;

for (const [ttl, milliseconds] of [
  [40, 40],
  ['250ms', 250],
  ['90s', 90_000],
  ['1h30m', 5_400_000],
]) {
  const cache = new Cache({ capacity: 2, ttl, now });
  cache.set('a', 1);
  time += milliseconds - 1;
  assert.equal(cache.get('a'), 1);
  time += 1;
  assert.deepEqual([cache.size, cache.has('a'), cache.get('a')], [0, false, undefined]);
}

const cache = new Cache({ capacity: 2, now });
cache.set('lasting', 1);
cache.set('brief', 2, { ttl: 10 });
time += 9;
cache.set('brief', 3, { ttl: 10 });
time += 9;
assert.equal(cache.get('brief'), 3);
time += 1;
cache.set('new', 4);
assert.equal(cache.get('lasting'), 1);
cache.set('newer', 5);
assert.deepEqual([cache.has('lasting'), cache.has('new')], [true, false]);

for (const ttl of [0, -1, NaN, '', '5', '5 days', '1hx']) {
  assert.throws(() => new Cache({ capacity: 1, ttl }), RangeError);
  assert.throws(() => cache.set('lasting', 6, { ttl }), RangeError);
}
assert.equal(cache.get('lasting'), 1);
