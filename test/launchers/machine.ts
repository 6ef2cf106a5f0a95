import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterEach } from '@jest/globals';
import {
  removeFolder,
  runJev,
  spawnJev,
  temporaryFolder,
  upstreamsAt,
  type Environment,
} from '../support/jev-process.ts';
import { startMockProvider } from '../support/mock-provider/index.ts';

const STAND_IN = fileURLToPath(new URL('stand-in.cjs', import.meta.url));

const cleanUps = [];
afterEach(async () => {
  while (cleanUps.length) await cleanUps.pop()();
});

/** Closes it after the test. */
export function owned<Resource extends { close(): unknown }>(resource: Resource): Resource {
  cleanUps.push(() => resource.close());
  return resource;
}

export const newProvider = async () => owned(await startMockProvider());

export const sendMessage = (baseUrl: string, key: string, headers = {}) =>
  fetch(`${baseUrl}/v1/messages`, {
    method: 'POST',
    headers: {
      'x-api-key': key,
      'anthropic-version': '2023-06-01',
      'content-type': 'application/json',
      ...headers,
    },
    body: JSON.stringify({
      model: 'claude-opus-5',
      max_tokens: 9,
      messages: [{ role: 'user', content: 'Hi' }],
    }),
  });

export const sendResponse = (baseUrl: string, key: string, headers = {}) =>
  fetch(`${baseUrl}/responses`, {
    method: 'POST',
    headers: { authorization: `Bearer ${key}`, 'content-type': 'application/json', ...headers },
    body: JSON.stringify({ model: 'gpt-5.5', input: [{ role: 'user', content: 'Hi' }] }),
  });

export const keysAt = ({ requests }) =>
  requests.map(({ headers }) => headers['x-api-key'] ?? headers.authorization);

/** The value that Codex would end up with for a `-c` key. */
export const override = (args: string[], key: string) => {
  const last = args.findLast((arg) => arg.startsWith(`${key}=`));
  return last && JSON.parse(last.slice(key.length + 1));
};

/** A home folder with stand-ins for the agents, and a provider. Its gateway is stopped after the test. */
export async function newMachine(
  given: Environment = {},
  agents = ['claude', 'codex', 'opencode', 'kilo', 'gemini'],
) {
  const home = temporaryFolder();
  const [bin, project] = [join(home, 'bin'), join(home, 'project')];
  for (const folder of [bin, project]) mkdirSync(folder);
  for (const agent of agents) symlinkSync(STAND_IN, join(bin, agent));
  symlinkSync(process.execPath, join(bin, 'node'));
  const provider = await newProvider();
  const env = { HOME: home, PATH: `${bin}:/usr/bin:/bin`, ...upstreamsAt(provider.url), ...given };
  const jev = (args: string[], more = {}, options = {}) =>
    runJev(args, { ...env, ...more }, { cwd: project, ...options });

  return owned({
    home,
    project,
    state: join(home, '.local/state/jev'),
    provider,
    env,
    jev,
    spawn: (args: string[], more = {}, options = {}) =>
      spawnJev(args, { ...env, ...more }, { cwd: project, input: null, ...options }),
    write(path: string, content: string | object) {
      mkdirSync(dirname(join(home, path)), { recursive: true });
      writeFileSync(join(home, path), typeof content === 'string' ? content : JSON.stringify(content));
      return join(home, path);
    },
    /** What the stand-in was given, and what the launcher said. */
    async launch(args: string[], more = {}) {
      const { stdout, stderr } = await jev(args, more);
      if (!stdout) throw new Error(`The agent did not start: ${stderr}`);
      return { ...JSON.parse(stdout), stderr };
    },
    status: async () => JSON.parse((await jev(['status', '--json', '--local'])).stdout),
    async close() {
      await jev(['stop']);
      removeFolder(home);
    },
  });
}
