import { afterAll, afterEach, beforeAll, beforeEach, expect, it } from '@jest/globals';
import { install, pack } from '../support/install.ts';
import { removeFolder, temporaryFolder, upstreamsAt } from '../support/jev-process.ts';
import { startMockProvider } from '../support/mock-provider/index.ts';
import { sleep } from '../support/wait.ts';
import { inOrder, logOf, readsLogs, recallsFirstStub } from './recalling.ts';
import { createUser } from './user.ts';

const MINUTES = 60_000;
// Caches expire between two runs of an agent, and a batch of stubs then costs nothing.
const TIME_SCALE = 0.0001;

let folder, command, provider, user;
beforeAll(async () => {
  folder = temporaryFolder();
  command = await install(await pack(folder), folder, 'prefix');
}, 5 * MINUTES);
afterAll(() => removeFolder(folder));

beforeEach(async () => {
  provider = await startMockProvider({ timeScale: TIME_SCALE });
  user = await createUser({ ...upstreamsAt(provider.url), JEV_TIME_SCALE: `${TIME_SCALE}` }, { command });
});
afterEach(() => Promise.all([user.close(), provider.close()]));

async function ask(agent, prompt, replies = []) {
  provider.script = inOrder(...replies);
  expect(await user.ask(agent, prompt, { resume: provider.turns.length > 0 })).toMatchObject({
    code: 0,
    stderr: expect.not.stringContaining('without the gateway'),
  });
  expect(provider.refusals).toEqual([]);
}

it.each(['claude', 'codex'])('%s completes a task through an installed jev, and recalls', async (agent) => {
  await ask(agent, 'Read the logs', readsLogs(4));
  await sleep(60 * MINUTES * TIME_SCALE);
  await ask(agent, 'What did the first say?', [recallsFirstStub]);
  const { results } = provider.turns.at(-1);
  expect(results[0].text).not.toContain(logOf(0));
  expect(results.at(-1).text).toContain(logOf(0));
});

it("an installed jev's plugin takes over /compact", async () => {
  expect((await user.jev(['plugin', 'install'])).stdout).toContain('The plugin is active');
  await ask('claude', 'Read the logs', readsLogs(4));
  const before = provider.turns.length;
  await ask('claude', '/compact');
  expect(provider.turns).toHaveLength(before);
});

it("an installed jev finds the dashboard's files and the example tasks", async () => {
  const url = (await user.jev(['dashboard', '--print'])).stdout.trim();
  const page = await (await fetch(url)).text();
  const links = [...page.matchAll(/(?:src|href)="(dashboard\/[^"]+)"/g)].map(([, link]) => link);
  expect(links).toContain('dashboard/app.js');
  for (const link of links) expect([link, (await fetch(new URL(link, url))).status]).toEqual([link, 200]);

  expect((await user.jev(['bench', '--examples', '--help'])).stdout).toContain('Usage: jev bench');
  // Unlike --help, this reads the tasks.
  expect(await user.jev(['bench', '--examples', '--dry-run'])).toMatchObject({ code: 0, stderr: '' });
});
