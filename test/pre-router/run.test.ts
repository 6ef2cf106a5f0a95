import { spawnSync } from 'node:child_process';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it } from '@jest/globals';
import { startStack } from '../support/stack.ts';
import { waitFor } from '../support/wait.ts';
import { Project } from './project.ts';

let stack, project;
beforeAll(async () => void (stack = await startStack()));
afterAll(() => stack.close());
beforeEach(() => void (project = new Project(stack.env)));
afterEach(() => project.remove());

const REPLACE = '把 src/user.ts 里所有 logger.info 换成 logger.debug';

describe('direct work', () => {
  beforeEach(() => project.save({ 'src/user.ts': 'logger.info(1)\r\n' }));

  it('follows decide in a shell function, and is undone', async () => {
    const script = `rule=$(jev decide --input "$0" --workdir . --format json | sed 's/.*"match_rule":"\\([^"]*\\).*/\\1/')
      jev exec --rule "$rule" --input "$0"`;
    const { stdout } = spawnSync('sh', ['-c', script, REPLACE], {
      cwd: project.root,
      env: project.env,
      encoding: 'utf8',
    });
    expect(stdout).toBe(
      '--- a/src/user.ts\n+++ b/src/user.ts\n@@ -1,1 +1,1 @@\n-logger.info(1)\r\n+logger.debug(1)\r\n',
    );
    expect(project.read('src/user.ts')).toBe('logger.debug(1)\r\n');
    expect((await project.jev(['undo'])).stdout).toContain('src/user.ts');
    expect(project.read('src/user.ts')).toBe('logger.info(1)\r\n');
    expect(project.calls()).toEqual([]);
  });

  it('changes nothing and starts no agent in a dry run', async () => {
    expect((await project.jev(['run', '--dry-run', REPLACE])).stdout).toContain('+logger.debug');
    expect((await project.jev(['run', '--dry-run', 'where is nothingHere'])).stderr).toContain('would give');
    expect(project.read('src/user.ts')).toBe('logger.info(1)\r\n');
    expect(project.calls()).toEqual([]);
  });

  it.each(['replace a.b with a.c in src/user.ts', '把 order 模块的同步 HTTP 调用改成事件驱动'])(
    'hands %s to the default agent',
    async (request) => {
      expect((await project.jev(['exec', '--rule', 'replace', '--input', request])).stdout).toBe(
        'claude answers\n',
      );
      expect(project.calls()[0].args.slice(-2)).toEqual(['--', request]);
    },
  );

  it('needs a direct rule', async () => {
    expect(await project.jev(['exec', '--rule', 'tests', REPLACE])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('lookup, replace'),
    });
  });

  it('prints all of a long answer, with no control characters from the files', async () => {
    project.save({ 'long.txt': 'oneName \x1b[2J\n'.repeat(50_000) });
    const lines = (await project.jev(['run', 'where is oneName'])).stdout.split('\n');
    expect(lines.slice(-2)).toEqual(['long.txt:50000: oneName \\u001b[2J', '']);
    expect(lines).toHaveLength(50_001);
  });
});

describe('jev run', () => {
  it("starts the chosen agent through the gateway, with the rule's arguments and its exit code", async () => {
    const { code, stdout } = await project.jev(
      ['run', '--print', 'fix the typos'],
      { CODEX_DOES: 'cat; exit 7' },
      { input: 'piped' },
    );
    expect({ code, stdout }).toEqual({ code: 7, stdout: 'piped' });
    const line = project.calls()[0].args.join(' ');
    expect(line).toContain(stack.url);
    expect(line).toContain('model_reasoning_effort="low"');
    expect(line).toMatch(/exec --skip-git-repo-check .*-- fix the typos$/);
  });

  it.each(['- tidy up\n- ship it', '--force is ignored', '---\ntitle: a'])(
    'takes %j for the request, and not for an option',
    async (request) => {
      await project.jev(['run', request, '--quiet']);
      await project.jev(['run', '--typed', 'claude', '--', request]);
      expect(project.calls().map(({ args }) => args.slice(-2))).toEqual(Array(2).fill(['--', request]));
    },
  );

  it('passes a signal on, and ends by it', async () => {
    const jev = project.spawn(['run', 'hello there'], { CLAUDE_DOES: 'echo ready; exec sleep 30' });
    await waitFor('the agent', () => jev.output().includes('ready'));
    expect((await jev.stop('SIGTERM')).signal).toBe('SIGTERM');
  });

  it('starts the typed agent when no rule wins, or the rules are faulty', async () => {
    const typed = (...args) => project.jev(['run', '--typed', 'codex', '--', ...args]);
    expect((await typed('hello there')).stdout).toBe('codex answers\n');
    expect((await typed('refactor this')).stdout).toBe('claude answers\n');
    project.save({ 'rules.yaml': 'rulez:' }, project.config);
    expect(await typed('refactor this')).toMatchObject({
      stdout: 'codex answers\n',
      stderr: expect.stringContaining('rules.yaml:1'),
    });
  });

  it('falls back on the default agent when the chosen one is not installed', async () => {
    spawnSync('rm', [`${project.bin}/codex`]);
    expect(await project.jev(['run', 'fix the typos'])).toMatchObject({
      code: 0,
      stdout: 'claude answers\n',
    });
    expect(project.calls()[0].args).not.toContain('-c');
  });
});

describe('the result cache', () => {
  const ask = (env = {}, options = {}, text = 'explain this') =>
    project.jev(['run', '--print', '--quiet', text], { JEV_RESULT_CACHE: 'on', ...env }, options);
  beforeEach(() => project.commit({ 'src/a.ts': '1', '.gitignore': 'dist' }));

  it('answers a repeated request, and says so', async () => {
    project.save({ 'src/a.ts': '2', 'new.ts': '' });
    expect(await ask()).toMatchObject({ stdout: 'claude answers\n', stderr: '' });
    expect(await ask()).toMatchObject({
      code: 0,
      stdout: 'claude answers\n',
      stderr: expect.stringContaining('cached'),
    });
    expect(project.calls()).toHaveLength(1);
    await ask({ JEV_RESULT_CACHE: undefined });
    expect(project.calls()).toHaveLength(2);
  });

  it('misses on other text, folder, changes, HEAD or piped input', async () => {
    await ask();
    await ask({}, {}, 'explain that');
    await ask({}, { cwd: `${project.root}/src` });
    expect((await ask({ CLAUDE_DOES: 'cat' }, { input: 'a log' })).stdout).toBe('a log');
    await ask({}, { input: null });
    for (const content of ['2', '3']) {
      project.save({ 'src/a.ts': content });
      await ask();
    }
    project.commit({});
    await ask();
    expect(project.calls()).toHaveLength(8);
  });

  it.each([
    ['failed', 'echo no; exit 1', 'true'],
    ['changed a file', 'echo done | tee src/a.ts', 'git checkout src'],
    ['wrote an ignored file', 'echo built | tee dist', 'rm dist'],
  ])('keeps no run that %s', async (_, does, restore) => {
    await ask({ CLAUDE_DOES: does });
    spawnSync('sh', ['-c', restore], { cwd: project.root, env: project.env });
    expect((await ask()).stdout).toBe('claude answers\n');
  });
});
