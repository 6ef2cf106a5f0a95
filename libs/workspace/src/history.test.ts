import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from '@jest/globals';
import { History } from './index.ts';

let folder, root, history;
beforeEach(() => {
  folder = realpathSync(mkdtempSync(join(tmpdir(), 'jev-history-')));
  mkdirSync((root = join(folder, 'tree')));
  history = new History(join(folder, 'undo'), root);
  for (const name of ['a', 'b']) save(name, '1');
});
afterEach(() => rmSync(folder, { recursive: true }));

const save = (name, text) => writeFileSync(join(root, name), text, { mode: 0o600 });
const contents = () => ['a', 'b'].map((name) => readFileSync(join(root, name), 'utf8'));
const state = (text) => text && { bytes: Buffer.from(text), mode: 0o600 };
const apply = (...changes) =>
  history.apply({
    request: 'r',
    changes: changes.map(([path, before, after]) => ({ path, before: state(before), after: state(after) })),
  });

describe('the history of a working tree', () => {
  it('takes changes back, newest first', () => {
    apply(['a', '1', '2']);
    apply(['a', '2', '3'], ['b', '1', undefined], ['b/new/c', undefined, '1']);
    history.undo();
    expect(contents()).toEqual(['2', '1']);
    history.undo();
    expect(contents()).toEqual(['1', '1']);
    expect(() => history.undo()).toThrow('nothing to undo');
  });

  it('refuses to undo over a later edit, and restores no file then', () => {
    apply(['a', '1', '2'], ['b', '1', '2']);
    save('b', 'mine');
    expect(() => history.undo()).toThrow('edited since: b');
    expect(contents()).toEqual(['2', 'mine']);
    save('b', '1');
    history.undo();
    expect(contents()).toEqual(['1', '1']);
  });

  it('takes back what it wrote when a later file cannot be written', () => {
    mkdirSync(join(root, 'folder'));
    expect(() => apply(['a', '1', '2'], ['b', '1', undefined], ['folder', undefined, '1'])).toThrow(
      'folder cannot be written',
    );
    expect(contents()).toEqual(['1', '1']);
    expect(() => history.undo()).toThrow('nothing to undo');
  });

  it('writes nothing through a link', () => {
    symlinkSync(folder, join(root, 'out'));
    expect(() => apply(['out/new/x', undefined, '1'])).toThrow('behind a link');
    expect(readdirSync(folder).sort()).toEqual(['tree', 'undo']);
  });

  it('keeps the last twenty entries, privately', () => {
    for (let count = 1; count <= 25; count++) apply(['a', `${count}`, `${count + 1}`]);
    const store = join(folder, 'undo', readdirSync(join(folder, 'undo'))[0]);
    expect(readdirSync(store)).toHaveLength(20);
    expect([store, join(store, readdirSync(store)[0])].map((path) => statSync(path).mode & 0o777)).toEqual([
      0o700, 0o600,
    ]);
  });
});
