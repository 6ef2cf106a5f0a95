import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it } from '@jest/globals';
import { startStack } from '../support/stack.ts';
import { waitFor } from '../support/wait.ts';
import { Project } from './project.ts';

const RULES = `splits:
  - name: both
    parts: [{ text: test, agent: codex }, { text: docs, agent: claude-code }]`;

let stack, project;
beforeAll(async () => void (stack = await startStack()));
afterAll(() => stack.close());
beforeEach(() => {
  project = new Project(stack.env);
  project.save({ 'rules.yaml': RULES }, project.config);
  project.commit({ 'a.txt': 'a\n', 'docs.md': 'docs\r\n', 'old.txt': '', 'gone.txt': '' });
  project.save({ 'a.txt': 'staged\n' });
  project.git('add', 'a.txt');
  project.save({ 'a.txt': 'unstaged\n', 'new.txt': 'untracked\n' });
  rmSync(join(project.root, 'gone.txt'));
});
afterEach(() => project.remove());

const split = (codex, claude) =>
  project.spawn(['run', 'add tests, and update the API docs'], {
    CODEX_DOES: codex,
    CLAUDE_DOES: claude,
    USER_TREE: project.root,
  });

/** All that a split must leave as it was. */
const state = () => ({
  git: ['status --porcelain -uall', 'diff', 'diff --cached', 'worktree list', 'for-each-ref'].map((line) =>
    project.git(...line.split(' ')),
  ),
  leftOver: readdirSync(project.env.TMPDIR),
});

const meet = (own, other) =>
  `touch "$CALLS/../${own}"; for _ in $(seq 200); do [ -e "$CALLS/../${other}" ] && break; sleep 0.1; done; [ -e "$CALLS/../${other}" ] || exit 9`;

describe('a split', () => {
  it('runs the parts at once on the uncommitted work, applies both, and is undone', async () => {
    const before = state();
    const { code, stdout } = await split(
      `${meet('one', 'two')}; mkdir t; cat a.txt new.txt > t/run.sh; chmod 755 t/run.sh; rm old.txt; git status --porcelain`,
      `${meet('two', 'one')}; echo more >> docs.md; git -c user.name=a -c user.email=a@b commit -qam Docs`,
    ).finished;
    expect(code).toBe(0);
    expect(stdout).toContain('M a.txt\n D gone.txt');
    expect(['t/run.sh', 'docs.md', 'old.txt', 'a.txt'].map((path) => project.read(path))).toEqual([
      'unstaged\nuntracked\n',
      'docs\r\nmore\n',
      undefined,
      'unstaged\n',
    ]);
    expect(statSync(join(project.root, 't/run.sh')).mode & 0o777).toBe(0o755);
    expect(
      project
        .calls()
        .find(({ agent }) => agent === 'codex')
        .args.at(-1),
    ).toMatch(/^add tests\n/);
    await project.jev(['undo']);
    expect(state()).toEqual(before);
  });

  it('redoes an overlapping part on top of the other', async () => {
    await split('echo codex >> a.txt; touch test.txt', 'echo claude >> a.txt').finished;
    expect([project.read('a.txt'), project.read('test.txt')]).toEqual(['unstaged\ncodex\nclaude\n', '']);
    expect(project.calls()).toHaveLength(3);
  });

  it('gives a request with piped input whole to one agent', async () => {
    const { stdout } = await project.jev(
      ['run', 'add tests, and docs'],
      { CLAUDE_DOES: 'cat' },
      { input: 'a log' },
    );
    expect([stdout, project.calls().length]).toEqual(['a log', 1]);
  });

  it('works before the first commit', async () => {
    rmSync(join(project.root, '.git'), { recursive: true });
    project.git('init');
    expect((await split('cp a.txt b.txt', 'true').finished).code).toBe(0);
    expect(project.read('b.txt')).toBe('unstaged\n');
    expect(project.git('for-each-ref')).toBe('');
  });

  it.each([
    ['at first', 'echo x > a.txt; exec sleep 50', 'echo x > docs.md; echo no quota >&2; exit 3'],
    ['when it is redone', 'echo x > a.txt', 'grep -q x a.txt && echo no quota && exit 3; echo y > a.txt'],
  ])('leaves the tree as it was if a part fails %s', async (_, codex, claude) => {
    const before = state();
    expect(await split(codex, claude).finished).toMatchObject({
      code: 3,
      stderr: expect.stringContaining('no quota'),
    });
    expect(state()).toEqual(before);
  });

  it.each(['SIGINT', 'SIGTERM'])('leaves the tree as it was, and no process, after %s', async (signal) => {
    const before = state();
    const pidFile = join(project.folder, 'pid');
    const jev = split('echo x > a.txt', `echo x > docs.md; sleep 50 & echo $! > ${pidFile}; wait`);
    const pid = await waitFor('the agents', () => Number(readFileSync(pidFile, 'utf8')));
    expect((await jev.stop(signal)).signal).toBe(signal);
    expect(state()).toEqual(before);
    await waitFor("the agent's child to end", () => !isRunning(pid));
  });

  it("keeps the user's edit made meanwhile, and the agents' work beside it", async () => {
    const { code, stderr } = await split(
      'echo agent > a.txt; echo mine > "$USER_TREE/a.txt"',
      'echo x > docs.md',
    ).finished;
    expect(code).toBe(1);
    expect([project.read('a.txt'), project.read('docs.md')]).toEqual(['mine\n', 'docs\r\n']);
    expect(existsSync(join(/kept in (.*)/.exec(stderr)[1], 'part-1/a.txt'))).toBe(true);
  });
});

function isRunning(pid) {
  const { stdout } = spawnSync('ps', ['-o', 'stat=', '-p', `${pid}`], { encoding: 'utf8' });
  return /^\s*[^Z\s]/.test(stdout);
}
