import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  linkSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { History, placeOf } from '@jev/workspace';
import { afterEach, beforeEach, describe, expect, it } from '@jest/globals';
import { lookUp, NeedsAgent, parseDirect, planReplace } from './index.ts';

let outside, root, history;
beforeEach(() => {
  outside = placeOf(mkdtempSync(join(tmpdir(), 'jev-direct-'))).workdir;
  mkdirSync((root = join(outside, 'repository')));
  history = new History(join(outside, 'undo'), root);
});
afterEach(() => rmSync(outside, { recursive: true }));

const git = (args, input?) => execFileSync('git', args, { cwd: root, input, stdio: 'pipe' });
const read = (path) => readFileSync(join(root, path));
function save(files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
}

const plan = (request) => planReplace(parseDirect(request), placeOf(root), () => {});
const replace = (request) => history.apply({ request, changes: plan(request).changes });
const find = (request, folder = root) =>
  lookUp(parseDirect(request), placeOf(folder), () => {}).map(({ path, line }) => `${path}:${line}`);

const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
const bytes = (text) => Buffer.from(text, 'latin1');

describe('a replace', () => {
  it.each([
    ['a BOM and mixed line ends', (name) => Buffer.from(`\ufeff用户${name}\r\n${name}\n\r${name}`)],
    ['UTF-16', (name) => utf16(`用户 ${name}\r\n`)],
    ['big-endian UTF-16', (name) => utf16(`${name}\n`).swap16()],
    ['GBK', (name) => bytes(`// \xd3\xc3\xbb\xa7\r\n${name}\r\n`)],
  ])('keeps %s, and undo restores it', (_, fileWith) => {
    save({ 'src/a.sh': fileWith('log.info') });
    chmodSync(join(root, 'src/a.sh'), 0o751);
    replace('replace log.info with log.debug in src');
    expect(read('src/a.sh')).toEqual(fileWith('log.debug'));
    expect(statSync(join(root, 'src/a.sh')).mode & 0o777).toBe(0o751);
    history.undo();
    expect(read('src/a.sh')).toEqual(fileWith('log.info'));
  });

  it('takes a name as a whole word, and quoted text anywhere, both literally', () => {
    save({ 'a.ts': 'a.id aXid a.idle data.id éa.id this.a.id' });
    replace('replace a.id with b.id in a.ts');
    expect(`${read('a.ts')}`).toBe('b.id aXid a.idle data.id éa.id this.b.id');
    replace('replace "a.id" with "$&" in a.ts');
    expect(`${read('a.ts')}`).toBe('b.id aXid $&le dat$& é$& this.b.id');
  });

  it.each([
    ['text that is not there', 'x', 'replace a.b with a.c in f.txt'],
    ['a file that is not there', 'a.b', 'replace a.b with a.c in g.txt'],
    ['a binary file', '\0 a.b', 'replace a.b with a.c in f.txt'],
    ['new text that a legacy encoding may not hold', bytes('\xe9 a.b'), 'replace a.b with "用户" in f.txt'],
    ['what may be the second byte of a GBK character', bytes('\x81a.b'), 'replace a.b with a.c in f.txt'],
    ['a change of library', "import moment from 'moment'", 'replace moment with luxon in f.txt'],
  ])('leaves %s to an agent', (_, content, request) => {
    save({ 'f.txt': content });
    expect(() => plan(request)).toThrow(NeedsAgent);
  });

  it.each([true, false])('stays inside its scope and follows no link (in git: %s)', (isInGit) => {
    if (isInGit) git(['init']);
    save({
      'src/a.ts': 'a.b',
      'src2/a.ts': 'a.b',
      '../secret/a.ts': 'a.b',
      '../store.ts': 'a.b',
      '.gitignore': 'node_modules',
      'src/node_modules/a.ts': 'a.b',
    });
    symlinkSync('../../secret', join(root, 'src/folder'));
    symlinkSync('../../secret/a.ts', join(root, 'src/link.ts'));
    linkSync(join(outside, 'store.ts'), join(root, 'src/hard.ts'));
    replace('replace a.b with a.c in src');
    const contents = [
      'src/a.ts',
      'src/hard.ts',
      'src2/a.ts',
      '../secret/a.ts',
      '../store.ts',
      'src/node_modules/a.ts',
    ].map(read);
    expect(contents.join(' ')).toBe('a.c a.c a.b a.b a.b a.b');
    for (const scope of [
      '../secret/a.ts',
      'src/link.ts',
      'src/folder/',
      'src/folder/a.ts',
      outside,
      '..',
      '.git/config',
    ])
      expect(() => plan(`replace a.b with a.c in ${scope}`)).toThrow('lies outside');
  });

  it('does not follow a link that took the place of a tracked folder', () => {
    git(['init']);
    save({ 'src/a.ts': 'a.b', '../secret/a.ts': 'a.b' });
    git(['add', '.']);
    rmSync(join(root, 'src'), { recursive: true });
    symlinkSync('../secret', join(root, 'src'));
    expect(() => plan('replace a.b with a.c everywhere')).toThrow(NeedsAgent);
  });

  it('refuses a read-only file', () => {
    save({ 'a.ts': 'a.b' });
    chmodSync(join(root, 'a.ts'), 0o444);
    expect(() => plan('replace a.b with a.c in a.ts')).toThrow('a.ts is read-only');
  });

  it.each(['a.b\r\n1\r\na.b\r\n', `a.b\n${'x\n'.repeat(9)}a.b`, 'a.b'])(
    'prints a diff that git applies to %j',
    (content) => {
      save({ 'a.ts': content });
      git(['apply'], plan('replace a.b with "" in a.ts').diff);
      expect(`${read('a.ts')}`).toBe(content.replaceAll('a.b', ''));
    },
  );
});

describe('a lookup', () => {
  it.each([
    'export async function getUser(id) {',
    'const getUser = () => {',
    'def getUser(id):',
    'func (s *Store) getUser(id int) error {',
    'pub fn getUser<T>(id: T) {',
    '  public static User getUser(int id) throws IOException {',
    '  async getUser(id: string): Promise<User> {',
    'getUser = make()',
  ])('puts the definition first: %s', (definition) => {
    const uses = [
      'import { getUser } from "z";',
      '// function getUser',
      'if (getUser(1)) {',
      'getUser(function () {',
      'const getUsers = 1',
    ];
    save({ 'a.ts': uses.join('\n'), 'z.ts': `\r\n${definition}` });
    expect(find('where is getUser defined')).toEqual(['z.ts:2', 'a.ts:1', 'a.ts:2', 'a.ts:3', 'a.ts:4']);
  });

  it('finds text at the end of a large file, and none that is left from the file before', () => {
    save({ 'a.txt': `${'filler\n'.repeat(200_000)}getUser`, 'b.txt': 'the getUser', 'c.txt': 'the' });
    expect(find('where is getUser')).toEqual(['a.txt:200001', 'b.txt:1']);
  });

  it('searches the whole repository before its first commit, giving paths from the working folder', () => {
    git(['init']);
    save({
      'a/x.ts': utf16('\n用户 getUser'),
      'b/说明.ts': 'getUser',
      'dist/x.js': 'getUser',
      '.gitignore': 'dist',
    });
    expect(find('getUser 在哪里', join(root, 'a'))).toEqual(['x.ts:2', '../b/说明.ts:1']);
    expect(find('where is x.ts')).toEqual(['a/x.ts:1']);
  });
});
