import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from '@jest/globals';
import { freshClone, install, pack, run, userEnvironment } from '../support/install.ts';
import {
  removeFolder,
  REPOSITORY,
  runJev,
  startJev,
  temporaryFolder,
  upstreamsAt,
} from '../support/jev-process.ts';
import { runsCommands, startMockProvider } from '../support/mock-provider/index.ts';
import { freePort } from '../support/ports.ts';
import { ScriptedAgent } from '../support/scripted-agent.ts';
import { waitFor } from '../support/wait.ts';

const MINUTES = 60_000;

let folder, provider;
beforeAll(async () => {
  folder = temporaryFolder();
  provider = await startMockProvider({ script: runsCommands(['ls']) });
});
afterAll(async () => {
  await provider.close();
  removeFolder(folder);
}, 2 * MINUTES);

async function expectToRelay(url) {
  const steps = await new ScriptedAgent({ url, format: 'messages' }).ask('List the files.');
  expect(steps.at(-1).text).toBe('Done.');
  expect(provider.refusals).toEqual([]);
}

async function expectInstallToWork(source, name) {
  const installed = { command: await install(source, folder, name) };
  const gateway = await startJev(['serve'], upstreamsAt(provider.url), installed);
  try {
    await expectToRelay(gateway.url);
    expect((await fetch(`${gateway.url}/dashboard`)).status).toBe(200);
  } finally {
    await gateway.stop();
  }
  expect((await runJev(['bench', '--examples', '--dry-run'], {}, installed)).code).toBe(0);
}

it(
  'npm start sets up a fresh clone, serves, and says how to point an agent at it',
  async () => {
    const port = await freePort();
    const own = join(folder, 'state');
    const npm = spawn('npm', ['start'], {
      cwd: await freshClone(folder, 'started'),
      env: {
        ...userEnvironment,
        ...upstreamsAt(provider.url),
        JEV_PORT: `${port}`,
        JEV_HOME: own,
        XDG_CONFIG_HOME: own,
      },
      detached: true,
    });
    const closed = once(npm, 'close');
    let output = '';
    for (const stream of [npm.stdout, npm.stderr]) stream.on('data', (text) => (output += text));
    try {
      await waitFor(
        'the gateway',
        () => npm.exitCode !== null || output.includes('ANTHROPIC_BASE_URL'),
        4 * MINUTES,
      );
      expect(output).toContain(`ANTHROPIC_BASE_URL=http://127.0.0.1:${port}`);
      await expectToRelay(`http://127.0.0.1:${port}`);
    } finally {
      if (npm.exitCode === null) process.kill(-npm.pid);
      await closed;
    }
  },
  5 * MINUTES,
);

it(
  'npm test sets up a fresh clone',
  async () => {
    const { stderr } = await run(
      await freshClone(folder, 'tested'),
      'npm',
      'test',
      '--',
      'test/support/mock-provider',
    );
    expect(stderr).toMatch(/Tests: +\d+ passed/);
  },
  5 * MINUTES,
);

it(
  'works when installed from npm pack, with the clone gone',
  async () => expectInstallToWork(await pack(folder), 'from-pack'),
  5 * MINUTES,
);

it(
  'works when installed from a git URL',
  () => expectInstallToWork(`git+file://${REPOSITORY}`, 'from-git'),
  5 * MINUTES,
);
