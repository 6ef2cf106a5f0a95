import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from '@jest/globals';
import { startMockJev } from '../support/mock-jev.ts';
import { Project } from './project.ts';

let project;
beforeEach(() => void (project = new Project()));
afterEach(() => project.remove());

const saveRules = (text) => project.save({ 'rules.yaml': text }, project.config);
const stored = (name = '') => join(project.folder, '.local/state/jev/pre-router', name);

async function decide(input, args = [], env = {}) {
  const { stdout, stderr } = await project.jev(
    ['decide', '--input', input, '--format', 'json', ...args],
    env,
  );
  return { ...JSON.parse(stdout), stderr };
}

describe('jev init', () => {
  it('writes files whose examples pass, and overwrites nothing', async () => {
    const config = join(project.folder, 'new/folder');
    await project.jev(['init', '--config', config]);
    expect(await project.jev(['--config', config, 'rules', 'test'])).toMatchObject({
      code: 0,
      stdout: '14 of 14 examples pass; warnings: 0\n',
    });
    project.save({ 'rules.yaml': '# mine' }, config);
    expect((await project.jev(['init', '--config', config])).stdout).not.toContain('Wrote');
    expect(readFileSync(join(config, 'rules.yaml'), 'utf8')).toBe('# mine');
  });

  it('writes examples that work once they are uncommented', async () => {
    await project.jev(['init']);
    const text = readFileSync(join(project.config, 'rules.yaml'), 'utf8');
    saveRules(text.replace(/^# (?=splits:|team_rules:| )/gm, ''));
    expect(
      (await decide('add tests, and update the API docs', ['--workdir', project.root])).split,
    ).toBeUndefined();
    project.git('init');
    expect((await decide('add tests, and update the API docs')).split.parts).toHaveLength(2);
  });
});

describe('jev decide', () => {
  it('prints the route under both names, and one line on standard error', async () => {
    expect(await decide('fix the typos')).toEqual({
      route: 'codex',
      score: 60,
      match_rule: 'chores',
      matched_rule: 'chores',
      agent_args: ['-c', 'model_reasoning_effort="low"'],
      decided_by: 'rules',
      stderr: expect.stringMatching(/^\[route] request="fix the typos" target=codex score=60 time=\d+ms\n$/),
    });
    expect(await decide('--version is broken', ['--quiet'])).toMatchObject({
      route: 'claude-code',
      match_rule: null,
      stderr: '',
    });
  });

  it("explains every rule's share", async () => {
    const request = '把 order 模块的同步 HTTP 调用改成事件驱动';
    const { explain } = await decide(request, ['--explain'], { JEV_PROFILE: 'cost-effective' });
    expect(
      explain.rules.map(({ name, outcome, points }) => `${name} ${outcome} ${points}`).slice(0, 3),
    ).toEqual(['lookup unmatched 0', 'replace not-direct 0', 'design matched 68']);
    expect((await project.jev(['decide', '--explain', request])).stdout).toMatch(
      /\+85 +claude-code +design matches/,
    );
  });

  it('sees an edit of the rules at once, and survives a damaged cache', async () => {
    for (const agent of ['codex', 'claude-code', 'codex']) {
      saveRules(`\ufeffrules:\r\n  - { name: a, match: { text: 单测 }, agent: ${agent}, score: 90 }\r\n`);
      expect((await decide('单测')).route).toBe(agent);
    }
    expect((await decide('单测')).route).toBe('codex');
    project.save({ [readdirSync(stored('rules'))[0]]: '{"format' }, stored('rules'));
    expect((await decide('单测')).route).toBe('codex');
  });

  it('works where nothing can be stored', async () => {
    expect((await decide('add tests', [], { JEV_HOME: '/dev/null/jev' })).route).toBe('codex');
  });

  it('gives file, line and cause for faulty rules', async () => {
    saveRules('rules:\n  - name: a\n    match: { text: ["("] }\n');
    const { code, stdout, stderr } = await project.jev(['decide', 'x']);
    expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
    expect(stderr).toMatch(/^jev: \S+rules.yaml:3: text: "\(" is not a usable pattern: .*\n$/);
  });

  it.each([
    [['--workdir', 'none', 'x']],
    [['--config', 'none', 'x']],
    [['--format', 'xml', 'x']],
    [['--input', ' ']],
    [['--input', 'a', 'b']],
  ])('refuses %j in one line', async (args) => {
    expect(await project.jev(['decide', ...args])).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/^jev: .*\n$/),
    });
  });

  it('asks git outside it, before the first commit and after, but only when that matters', async () => {
    saveRules(
      'rules: [{ name: a, match: { text: review, changed_extensions: py }, agent: codex, score: 90 }]',
    );
    project.save({ 'new folder/说明 a.py': '' });
    expect((await decide('review')).route).toBe('claude-code');
    project.git('init');
    expect((await decide('review')).route).toBe('codex');
    project.commit({});
    expect((await decide('review')).route).toBe('claude-code');
    project.save({ 'new folder/说明 a.py': 'edited' });
    expect((await decide('review', ['--workdir', 'new folder'])).route).toBe('codex');

    project.addProgram('git', '#!/bin/sh\ntouch "$HOME/git-ran"; exit 128');
    await decide('explain');
    expect(existsSync(join(project.folder, 'git-ran'))).toBe(false);
    expect((await decide('review')).route).toBe('claude-code');
    expect(existsSync(join(project.folder, 'git-ran'))).toBe(true);
  });
});

describe('the decision log', () => {
  it('keeps a prompt as text, on one line', async () => {
    const request = 'a"\n[route] target=x\r\x1b[2J\x9b\u2028\u202e';
    const { stderr } = await decide(request);
    const logged = readFileSync(stored('decisions.jsonl'), 'utf8');
    for (const line of [stderr, logged]) expect(line).toMatch(/^[ -~]+\n$/);
    expect(JSON.parse(logged)).toMatchObject({ request, route: 'claude-code' });
    expect(statSync(stored('decisions.jsonl')).mode & 0o777).toBe(0o600);
  });

  it('stays under its cap, and keeps the newest', async () => {
    for (let count = 0; count < 8; count++)
      await decide(`${count} ${'x'.repeat(200)}`, ['--decision-log-kb', '2']);
    const logs = ['decisions.1.jsonl', 'decisions.jsonl']
      .map((name) => readFileSync(stored(name), 'utf8'))
      .join('');
    expect(logs.length).toBeLessThanOrEqual(2048);
    expect(logs).toMatch(/"6 x.*\n.*"7 x/);
  });
});

describe('Jev as the tie-breaker', () => {
  it('is asked only when switched on, not withheld and the rules are unsure, and its failure costs nothing', async () => {
    const jev = await startMockJev({ script: () => 'codex' });
    const env = { ...jev.env, JEV_SETTLE_UNSURE: 'on', JEV_TIMEOUT_MS: '20000' };
    const secret = `sk-ant-api03-${'aB3x'.repeat(23)}aAA`;
    try {
      await decide('tidy up', [], jev.env);
      await decide('refactor this', [], env);
      expect((await decide('tidy up', [], { ...env, JEV_WITHHOLD: 'routing' })).stderr).toContain('withheld');
      expect(jev.requests).toEqual([]);
      expect(await decide(`tidy up ${secret}`, [], env)).toMatchObject({ route: 'codex', decided_by: 'jev' });
      expect(jev.requests[0].text).not.toContain(secret);
      jev.fault = 'hang';
      expect(await decide('tidy up', [], { ...env, JEV_TIMEOUT_MS: '200' })).toMatchObject({
        route: 'claude-code',
        stderr: expect.stringContaining('Jev did not settle this'),
      });
      expect(jev.refusals).toEqual([]);
    } finally {
      await jev.close();
    }
  });
});
