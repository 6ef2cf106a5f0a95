import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, it } from '@jest/globals';
import { readTasks } from '@jev/task-bench';
import { removeFolder, REPOSITORY, temporaryFolder } from '../support/jev-process.ts';

const folder = temporaryFolder();
afterAll(() => removeFolder(folder));

const EXPIRING_CACHE = `
const UNITS = { ms: 1, s: 1e3, m: 6e4, h: 36e5 };
function lifetime(ttl) {
  const isText = typeof ttl === 'string' && /^(\\d+(ms|s|m|h))+$/.test(ttl);
  const ms = isText ? [...ttl.matchAll(/(\\d+)([a-z]+)/g)].reduce((sum, [, n, unit]) => sum + n * UNITS[unit], 0) : ttl;
  if (typeof ms !== 'number' || !(ms > 0)) throw new RangeError('Bad ttl');
  return ms;
}
export class Cache {
  entries = new Map();
  constructor({ capacity, ttl = Infinity, now = Date.now }) { Object.assign(this, { capacity, ttl: lifetime(ttl), now }); }
  get live() {
    for (const [key, { end }] of this.entries) if (end <= this.now()) this.entries.delete(key);
    return this.entries;
  }
  get size() { return this.live.size; }
  has(key) { return this.live.has(key); }
  get(key) { return this.has(key) ? this.put(key, this.entries.get(key)).value : undefined; }
  set(key, value, { ttl = this.ttl } = {}) { this.put(key, { value, end: this.now() + lifetime(ttl) }); }
  put(key, entry) {
    this.live.delete(key);
    if (this.entries.set(key, entry).size > this.capacity) this.entries.delete(this.entries.keys().next().value);
    return entry;
  }
}`;

const FIXES = {
  'bug-hunt': [
    ['calendar.mjs', '/ DAY_MS', '/ DAY_MS + 1'],
    ['pricing.mjs', '.sort()', '.sort((a, b) => a - b)'],
    ['pricing.mjs', 'Math.round', 'Math.floor'],
  ],
  feature: [['cache.mjs', /.*/s, EXPIRING_CACHE]],
};

function passes({ source, verify, home }, fixes) {
  cpSync(source.path, folder, { recursive: true });
  for (const [name, wrong, right] of fixes)
    writeFileSync(
      join(folder, name),
      readFileSync(join(folder, name), 'utf8').replace(wrong, () => right),
    );
  return (
    spawnSync(verify, { shell: true, cwd: folder, env: { ...process.env, JEV_BENCH_DIR: home } }).status === 0
  );
}

it.each(readTasks(join(REPOSITORY, 'examples/bench/tasks.yaml')))(
  '$name can be solved, and only in full',
  (task) => {
    const fixes = FIXES[task.name];
    expect(passes(task, fixes)).toBe(true);
    expect(fixes.filter((_, left) => passes(task, fixes.toSpliced(left, 1)))).toEqual([]);
  },
);
