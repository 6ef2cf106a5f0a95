import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadSettings } from '@jev/config';
import { afterAll, afterEach, beforeAll, beforeEach, expect, it } from '@jest/globals';
import { removeFolder, runJev, temporaryFolder } from '../support/jev-process.ts';
import { JEV_KEY, startMockJev } from '../support/mock-jev.ts';

let jev, home, folder, path;
beforeAll(async () => void (jev = await startMockJev()));
afterAll(() => jev.close());
beforeEach(() => {
  jev.reset();
  home = temporaryFolder();
  folder = join(home, '.config/jev');
  path = join(folder, 'config.yaml');
});
afterEach(() => removeFolder(home));

const setup = (args, input, env = {}) =>
  runJev(['setup', ...args], { HOME: home, TYPESAFE_BASE_URL: jev.url, ...env }, { input });
const saved = () => loadSettings({ config: folder }, {});

function write(text) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(path, text, { mode: 0o644 });
}

it('says what would be sent to whom, tests the key and saves it privately', async () => {
  const { code, stdout } = await setup([], `\n${JEV_KEY}\ny\n`);
  expect(code).toBe(0);
  expect(stdout).toMatch(/excerpts of prompts.*Send that to TypeSafe \(127\.0\.0\.1:\d+\)/s);
  expect(stdout).not.toContain(JEV_KEY);
  expect(jev.requests).toHaveLength(1);
  expect(saved()).toMatchObject({ typesafeApiKey: JEV_KEY, typesafeBaseUrl: jev.url });
  expect([statSync(path).mode & 0o777, statSync(folder).mode & 0o777]).toEqual([0o600, 0o700]);
});

it.each([
  [
    'settings',
    '\ufeff# Mine\r\nPort: 9000 # not 8787\r\nOpenrouter-Api-Key: old\r\n',
    ['# Mine', 'Port: 9000 # not 8787'],
  ],
  ['only comments', '# Mine\n\n# port: 8787\n', ['# Mine', '# port: 8787']],
])('keeps the rest of a file that holds %s', async (_, text, lines) => {
  write(text);
  expect((await setup(['--url', jev.url], `2\r\n${JEV_KEY}\r\nYes\r\n`)).code).toBe(0);
  expect(readFileSync(path, 'utf8').split('\n')).toEqual(expect.arrayContaining(lines));
  expect(saved()).toMatchObject({ jevProvider: 'openrouter', openrouterApiKey: JEV_KEY, jevUrl: jev.url });
  expect(statSync(path).mode & 0o777).toBe(0o600);
});

it("never sends a new key to the last provider's address", async () => {
  write('provider: local\nurl: http://127.0.0.1:1\nmodel: nimble\n');
  expect((await setup(['--provider', 'typesafe', '--yes'], '', { TYPESAFE_API_KEY: JEV_KEY })).code).toBe(0);
  expect(saved()).toMatchObject({ jevProvider: 'typesafe', jevUrl: undefined, jevModel: undefined });
});

it('sets up a local endpoint without a key', async () => {
  const local = await startMockJev({ key: null });
  const { code } = await setup(['--provider', 'local', '--url', local.url], 'y\n', {
    TYPESAFE_API_KEY: JEV_KEY,
  });
  await local.close();
  expect(code).toBe(0);
  expect(local.requests[0].headers.authorization).toBeUndefined();
});

it.each([
  ['the user declines', `\n${JEV_KEY}\n\n`, 'Nothing was sent or saved'],
  ['the key is wrong', '\nwrong\ny\n', 'Jev refused the key (HTTP 401)'],
  ['the key has a space', '\nBearer wrong\ny\n', 'TYPESAFE_API_KEY must be a key'],
  ['there is no input', '', 'give --provider and --yes'],
])('saves nothing when %s', async (_, input, message) => {
  const { code, stdout, stderr } = await setup([], input);
  expect([code, existsSync(path), jev.requests]).toEqual([1, false, []]);
  expect(stdout + stderr).toContain(message);
});
