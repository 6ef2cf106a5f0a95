import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterEach, beforeEach, describe, expect, it } from '@jest/globals';
import {
  chained,
  claudeCodeLines,
  codexLines,
  jsonLines,
  replyLine,
  userLine,
} from '@jev/transcripts/testing';
import { JEV, removeFolder, runJev, temporaryFolder } from '../support/jev-process.ts';
import { startMockJev } from '../support/mock-jev.ts';
import { describeWith, succeeds } from '../support/programs.ts';

let home;
beforeEach(() => void (home = temporaryFolder()));
afterEach(() => removeFolder(home));

function save(path, content) {
  mkdirSync(dirname(join(home, path)), { recursive: true });
  writeFileSync(join(home, path), content);
  return path;
}
const run = (args, env = {}) => runJev(['estimate', ...args], { HOME: home, ...env });
const estimate = async (...paths) => JSON.parse((await run([...paths, '--json'])).stdout);

describe('jev estimate', () => {
  it("finds both clients' sessions, shows each model, and asks nobody", async () => {
    save('.claude/projects/-app/a.jsonl', `${jsonLines(claudeCodeLines(150))}{"type":"assist`);
    save('.codex/sessions/2026/12/01/rollout.jsonl.gz', gzipSync(jsonLines(codexLines(150))));
    save('.claude/projects/-app/notes.jsonl', '{"type":"summary"}\n');
    const jev = await startMockJev();
    const { code, stdout, stderr } = await run([], jev.env).finally(() => jev.close());
    expect([code, stderr, jev.requests]).toEqual([0, '', []]);
    expect(stdout).toMatch(/^claude-opus-5-6 +150 .* -\d+%$/m);
    expect(stdout).toMatch(/^gpt-6.3-astra +150 .* -\d+%$/m);
    expect(stdout).toMatch(/^Total +300 /m);
    expect(stdout).toMatch(/Left out: .*notes.jsonl is not/);
  });

  it('prices each token once, one-hour writes at their own rate', async () => {
    const usage = {
      input_tokens: 3,
      cache_creation_input_tokens: 12_304,
      cache_creation: { ephemeral_1h_input_tokens: 12_304 },
      output_tokens: 550,
    };
    const reply = ['One', 'Two'].map((text) => replyLine('m1', { type: 'text', text }, usage));
    const [model] = (await estimate(save('a.jsonl', jsonLines(chained([userLine('Hi'), ...reply]))))).models;
    expect(model.requests).toBe(1);
    expect(model.directDollars).toBeCloseTo((3 * 4 + 12_304 * 8 + 550 * 20) / 1e6, 9);
  });

  it('counts neither the cost nor the saving twice for what a fork copied', async () => {
    const alone = await estimate(save('all/a.jsonl', jsonLines(claudeCodeLines(100))));
    save('all/b.jsonl', jsonLines(claudeCodeLines(100)));
    expect((await estimate('all')).models).toEqual(alone.models);
    save('all/c.jsonl', jsonLines(claudeCodeLines(110)));
    expect((await estimate('all')).models[0].requests).toBe(110);
  });

  it('says which models it has no prices for', async () => {
    const { stdout } = await run([
      save('a.jsonl', String(jsonLines(codexLines(3))).replace('gpt-6.3-astra', 'own\\u001b')),
    ]);
    expect(stdout).toContain('models.yaml can price own');
    expect(stdout).not.toContain('\u001b');
  });

  it('says which lines are damaged, and which files record no usage', async () => {
    save('a.jsonl', `${jsonLines(codexLines(1))}\n{"type":,}\n{"half`);
    save('b.jsonl', jsonLines([userLine('Hi')]));
    expect((await estimate('a.jsonl', 'b.jsonl')).skipped.sort()).toEqual([
      'b.jsonl records no usage',
      'line 9 of a.jsonl is damaged',
    ]);
  });

  it('names where it looked, or what is wrong with the file', async () => {
    expect(await run([])).toMatchObject({ code: 1, stderr: expect.stringContaining('.claude/projects') });
    expect((await run(['gone'])).stderr).toBe('jev: gone does not exist\n');
    expect((await run([save('a.txt', 'Hello')])).stderr).toContain(
      'a.txt is not a Claude Code or Codex transcript',
    );
    expect((await run([save('a.json', JSON.stringify(codexLines(1)))])).stderr).toContain('is a JSON array');
  });
});

describeWith("util-linux's script", succeeds('script', '--version'), 'jev estimate on a terminal', () => {
  it('shows a progress bar', async () => {
    save('a.jsonl', jsonLines(codexLines(3)));
    const command = ['script', '-qec', '"$NODE" "$JEV" estimate a.jsonl', '/dev/null'];
    const { stdout } = await runJev(
      [],
      { HOME: home, NODE: process.execPath, JEV, SHELL: '/bin/sh' },
      { command },
    );
    expect(stdout).toMatch(/░+ 0% +0 of 1 files[^]*Total/);
  });
});
