import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it } from '@jest/globals';
import { stringify } from 'yaml';
import { removeFolder, REPOSITORY, spawnJev, temporaryFolder, upstreamsAt } from '../support/jev-process.ts';
import { errorAnswer, startMockProvider } from '../support/mock-provider/index.ts';
import { waitFor } from '../support/wait.ts';

// At this model's $20 a million, a dollar.
const usage = { input: 0, output: 50_000 };

let home, provider;
beforeEach(async () => {
  home = temporaryFolder();
  for (const name of ['bin', 'tmp', 'project']) mkdirSync(join(home, name));
  symlinkSync(join(REPOSITORY, 'test/bench/stand-in-agent.mjs'), join(home, 'bin/claude'));
  provider = await startMockProvider({ script: ({ text }) => ({ text, usage }) });
});
afterEach(async () => {
  await provider.close();
  removeFolder(home);
});

function bench(task, args, env = {}) {
  writeFileSync(
    join(home, 'tasks.yaml'),
    stringify({ folder: 'project', verify: 'test -f done', tasks: [{ prompt: 'touch done', ...task }] }),
  );
  return spawnJev(['bench', 'tasks.yaml', '--json', '--out', 'out', '--runs', '1', ...args], {
    HOME: home,
    TMPDIR: join(home, 'tmp'),
    PATH: `${home}/bin:${process.env.PATH}`,
    ANTHROPIC_API_KEY: 'dummy',
    ...upstreamsAt(provider.url),
    ...env,
  });
}

const reportOf = async (jev) => JSON.parse((await jev.finished).stdout);
const leftovers = () => readdirSync(join(home, 'tmp'));

/** Notes its process id, and works until it is ended. */
const HANGS = 'echo $$ > "$HOME/pid"; exec sleep 30';
const hungProcess = () => waitFor('the agent', () => Number(readFileSync(join(home, 'pid'), 'utf8')));
function hasEnded(pid) {
  try {
    return !process.kill(pid, 0) || readFileSync(`/proc/${pid}/stat`, 'utf8').includes(') Z');
  } catch {
    return true;
  }
}

it('says how many paid runs it would start, and starts none unasked', async () => {
  const { code, stderr } = await bench({}, ['--runs', '3']).finished;
  expect(stderr).toContain('6 paid runs');
  expect(stderr).toContain('add --yes');
  expect([code, provider.requests.length, existsSync(join(home, 'out'))]).toEqual([2, 0, false]);
});

it("gives each run its own files and gateway, whatever the user's team settings, and meters both arms", async () => {
  mkdirSync(join(home, '.config/jev'), { recursive: true });
  writeFileSync(
    join(home, '.config/jev/config.yaml'),
    'redis_url: redis://127.0.0.1:1\ngateway_url: http://127.0.0.1:1\nkeys: a:b',
  );
  const prompt =
    'test ! -f done -a ! -f "$TMPDIR/mark" -a -f ready && touch done "$TMPDIR/mark"; echo "$ANTHROPIC_BASE_URL" >> "$HOME/urls"';
  const { tasks, verdict } = await reportOf(bench({ prompt, setup: 'touch ready' }, ['-y']));
  for (const arm of [tasks[0].off, tasks[0].on])
    expect(arm.runs).toMatchObject([{ isSolved: true, requests: 1, dollars: 1, tokens: { output: 50_000 } }]);
  expect(new Set(readFileSync(join(home, 'urls'), 'utf8').trim().split('\n')).size).toBe(2);
  expect(verdict.kind).toBe('too_few_runs');
  expect([leftovers(), readdirSync(join(home, 'project'))]).toEqual([[], []]);
  expect(statSync(join(home, 'out/report.html')).mode & 0o777).toBe(0o600);
});

it('stops at the budget, in the middle of a run too, and goes on under a higher one', async () => {
  provider.script = ({ text }) => ({ text: provider.turns.length === 2 ? HANGS : text, usage });
  const stopped = bench({}, ['-y', '--budget', '1.5']);
  expect(await reportOf(stopped)).toMatchObject({ tasks: [], spentDollars: 2 });
  expect((await stopped.finished).code).toBe(3);
  expect((await bench({}, ['-y', '--budget', '2']).finished).code).toBe(3);
  expect(await reportOf(bench({}, ['-y', '--budget', '5']))).toMatchObject({ tasks: [{}], spentDollars: 3 });
  expect(provider.turns).toHaveLength(3);
});

it.each(['SIGINT', 'SIGKILL'])(
  'goes on after %s, repeating only the run that was cut off',
  async (signal) => {
    provider.script = ({ text }) => ({ text: provider.turns.length === 2 ? HANGS : text, usage });
    const first = bench({}, ['-y']);
    const pid = await hungProcess();
    await waitFor(
      'its cost',
      () => JSON.parse(readFileSync(join(home, 'out/results.json'), 'utf8')).active.dollars,
    );
    await first.stop(signal);
    await waitFor("the agent's end", () => hasEnded(pid), 10_000);

    const second = bench({}, ['-y']);
    expect(await reportOf(second)).toMatchObject({
      tasks: [{ on: { solved: 1 }, off: { solved: 1 } }],
      spentDollars: 3,
    });
    expect(second.output()).toContain('1 paid run of');
    expect(leftovers()).toEqual([]);
  },
);

it('ends an agent that runs out of time, and scores what it left', async () => {
  const { tasks } = await reportOf(bench({ prompt: HANGS, timeout_minutes: 0.04 }, ['-y']));
  expect(tasks[0].on.runs).toMatchObject([{ ending: 'timed_out', isSolved: false }]);
  expect(hasEnded(await hungProcess())).toBe(true);
});

it('finds a broken set-up before paying for anything', async () => {
  const { code, stderr } = await bench({ setup: 'echo no compiler; false' }, ['-y']).finished;
  expect(stderr).toContain('its set-up failed (no compiler)');
  expect([code, provider.requests.length, leftovers()]).toEqual([1, 0, []]);
});

it('scores no run that the provider never answered', async () => {
  provider.script = () => errorAnswer('messages', 401, 'invalid x-api-key');
  expect((await bench({}, ['-y']).finished).stderr).toContain(
    'got no reply from its provider (invalid x-api-key)',
  );
  expect(JSON.parse(readFileSync(join(home, 'out/results.json'), 'utf8')).runs).toEqual([]);
  const changed = await bench({ prompt: 'another' }, ['-y']).finished;
  expect(changed.stderr).toContain('holds runs of other tasks');
});

it('refuses an agent that would reach the usual gateway in both arms', async () => {
  const { stderr } = await bench({}, ['-y'], { JEV_PORT: '1', ANTHROPIC_BASE_URL: 'http://localhost:1' })
    .finished;
  expect(stderr).toContain('no run would be without it');
});

it('refuses one that would reach a gateway of yours on another port', async () => {
  mkdirSync(join(home, 'state'));
  writeFileSync(join(home, 'state/gateway.v1.json'), JSON.stringify({ url: provider.url }));
  const env = { JEV_HOME: join(home, 'state'), ANTHROPIC_BASE_URL: provider.url };
  expect((await bench({}, ['-y'], env).finished).stderr).toContain('no run would be without it');
});
