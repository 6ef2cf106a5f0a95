import { execFileSync, execSync } from 'node:child_process';
import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, it } from '@jest/globals';
import { repositoryOf } from '@jev/launcher';
import { removeFolder, temporaryFolder } from '../../../test/support/jev-process.ts';
import { checkOut } from './source.ts';
import { readTasks } from './tasks.ts';

const root = temporaryFolder();
afterAll(() => removeFolder(root));

const project = join(root, 'project');
const git = (cwd, ...args) =>
  execFileSync(
    'git',
    ['-c', 'user.name=t', '-c', 'user.email=t@example.com', '-c', 'commit.gpgSign=false', ...args],
    { cwd, encoding: 'utf8', stdio: 'pipe' },
  );

git(root, 'init', 'project');
git(project, 'remote', 'add', 'origin', 'https://token@example.com/acme/shop.git');
for (const name of ['bug', 'answer']) {
  writeFileSync(join(project, name), name);
  git(project, 'add', name);
  git(project, 'commit', '-m', name);
}

function read(text) {
  writeFileSync(join(project, 'tasks.yaml'), text);
  return readTasks(join(project, 'tasks.yaml'));
}

it('takes what a task leaves out from the top of the file', () => {
  const [first, second] = read(
    'verify: true\ntimeout_minutes: 2\ntasks:\n- prompt: a\n- {prompt: b, name: 007, verify: make}',
  );
  expect(first).toMatchObject({
    name: 'task 1',
    verify: 'true',
    timeoutMinutes: 2,
    source: { path: project },
  });
  expect(second).toMatchObject({ name: '007', verify: 'make' });
});

it.each([
  ['ref: HEAD~1', 'folder: .', 'folder'],
  ['folder: .', 'repository: .', 'repository'],
])('lets a task under "%s" name its own "%s"', (top, own, kind) => {
  expect(read(`${top}\ntasks:\n- {prompt: a, verify: x, ${own}}`)[0].source.kind).toBe(kind);
});

it('reads a file with a BOM, CRLF and other letter case like a clean one', () => {
  expect(
    read('\uFEFFTasks:\r\n\r\n- Prompt: |\r\n    a\r\n    b\r\n  Verify: x\r\n  Timeout-Minutes: 3\r\n'),
  ).toEqual(read('tasks:\n- prompt: |\n    a\n    b\n  verify: x\n  timeout_minutes: 3\n'));
});

it('stops a list of commands at the first that fails', () => {
  const [{ verify }] = read('tasks:\n- prompt: a\n  verify: ["false # no", "false || true"]');
  expect(() => execSync(verify)).toThrow();
});

it.each([
  ['', /:1: tasks: expected a list/],
  ['```yaml\ntasks:\n- prompt: a\n```', /:1: remove the ``` lines/],
  ['tasks:\n- prompt: Fix this: it fails', /:2: a value with ": " in it needs quotes/],
  ['tasks:\n- verify: x', /:2: prompt: it is missing/],
  ['tasks:\n- prompt: a', /:2: verify: it is missing/],
  ['tasks:\n- prompt: a\n  verfy: x', /:3: unknown key "verfy"/],
  ['verify: x\ntasks:\n- {name: a, prompt: a}\n- {name: a, prompt: b}', /:4: two tasks are named "a"/],
  ['verify: x\ntasks:\n- {prompt: a, ref: gone}', /:3: cannot find the commit "gone"/],
  ['verify: x\ntasks:\n- {prompt: a, folder: gone}', /:3: there is no folder/],
  ['verify: x\ntasks:\n- {prompt: a, timeout_minutes: 5m}', /:3: timeout_minutes: expected a number/],
])('names the fault in %j', (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});

it("clones without later commits or the remote's address, under the name that JEV_WITHHOLD knows", async () => {
  const [{ source }] = read('tasks:\n- {prompt: a, verify: x, ref: HEAD~1}');
  const cwd = join(root, 'clone');
  mkdirSync(cwd);
  await checkOut(source, cwd);
  expect(readdirSync(cwd).sort()).toEqual(['.git', 'bug']);
  expect(() => git(cwd, 'cat-file', '-e', git(project, 'rev-parse', 'HEAD').trim())).toThrow();
  expect(git(cwd, 'remote', 'get-url', 'origin').trim()).toBe('example.com/acme/shop');
  expect(await repositoryOf({ cwd, env: process.env })).toBe('example.com/acme/shop');
});

async function cloneOf(source, name) {
  const cwd = join(root, name);
  mkdirSync(cwd);
  await checkOut(read(`tasks:\n- {prompt: a, verify: x, ${source}}`)[0].source, cwd);
  return cwd;
}

it('lets a clone neither push to nor fetch from an origin on this machine', async () => {
  git(root, 'clone', '--bare', 'project', 'shared.git');
  git(root, 'clone', 'shared.git', 'own');
  const cwd = await cloneOf('repository: ../own, ref: HEAD~1', 'clone of own');
  expect(() => git(cwd, 'push', 'origin', 'HEAD:refs/heads/pushed')).toThrow();
  expect(() => git(cwd, 'fetch', 'origin')).toThrow();
});

it('copies a folder that is named through a link', async () => {
  symlinkSync(project, join(root, 'link'));
  expect(readdirSync(await cloneOf('folder: ../link', 'copy'))).toContain('answer');
});
