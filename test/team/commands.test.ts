import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it } from '@jest/globals';
import { removeFolder, runJev, startJev, temporaryFolder } from '../support/jev-process.ts';

let env, gateway;
const jev = (line, more = {}) => runJev(line.split(' '), { ...env, ...more });
const keyFrom = async (line, more) => (await jev(line, more)).stdout.trim();
const statusWith = async (key) =>
  (await fetch(`${gateway.url}/jev/switches`, { headers: { 'x-jev-key': key } })).status;

beforeEach(() => {
  const home = temporaryFolder();
  env = { HOME: home, JEV_HOME: join(home, 'state') };
});
afterEach(async () => {
  await gateway?.stop('SIGKILL');
  removeFolder(env.HOME);
});

it('adds, lists and revokes keys, with the gateway stopped and running, and stores only hashes', async () => {
  const admin = await keyFrom('keys add Ada --admin');
  gateway = await startJev(['serve'], env);
  const asAdmin = { JEV_KEY: admin };
  const bob = await keyFrom('keys add bob', asAdmin);
  expect([await statusWith(admin), await statusWith(bob)]).toEqual([200, 200]);
  expect((await jev('keys list', asAdmin)).stdout).toMatch(/^ada +admin +added .*\nbob +member +added .*\n$/);
  expect(await jev('keys revoke ada', { JEV_KEY: bob })).toMatchObject({
    code: 1,
    stderr: 'jev: Only an admin may do this.\n',
  });
  await jev('keys revoke bob', { ...asAdmin, JEV_GATEWAY_URL: gateway.url });
  expect(await statusWith(bob)).toBe(401);

  const ledger = join(env.JEV_HOME, 'ledger');
  const written =
    readdirSync(ledger)
      .map((name) => readFileSync(join(ledger, name), 'latin1'))
      .join() + gateway.output();
  expect(written).toContain('bob');
  expect([admin, bob].filter((key) => written.includes(key))).toEqual([]);
});

it.each([
  ['keys add ada', {}, "the first key must be an admin's; add --admin"],
  ['keys add a/b --admin', {}, "a member's name must be"],
  ['keys revoke nobody', {}, 'nobody has no key'],
  ['keys revoke admin', { JEV_KEYS: 'admin:key' }, 'admin is the only admin'],
  ['purge --member adda --yes', { JEV_KEYS: 'ada:key' }, 'adda has no key and no stored conversation'],
  ['keys list', { JEV_REDIS_URL: 'redis://127.0.0.1:1' }, 'Redis at 127.0.0.1:1 cannot be reached'],
  ['keys list', { JEV_KEYS: 'a-bare-secret' }, 'JEV_KEYS must be name:key pairs'],
  ['keys list', { JEV_WITHHOLD: 'repo:x' }, 'JEV_WITHHOLD must be'],
  ['keys list', { JEV_KEYS: 'ada:key', JEV_ADMINS: 'adda' }, '"adda", who is not in JEV_KEYS'],
  ['purge', {}, 'add --yes'],
  ['purge ada', {}, '--member NAME'],
])('explains "jev %s" with %j in one line', async (line, more, advice) => {
  const { code, stderr } = await jev(line, more);
  expect(code).toBeGreaterThan(0);
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(advice)]);
  expect(stderr).not.toContain('a-bare-secret');
});

it("purges one's own content on this machine and on the team's gateway", async () => {
  gateway = await startJev(['serve'], { JEV_KEYS: 'ada:ada-key' });
  mkdirSync(join(env.JEV_HOME, 'pre-router'), { recursive: true });
  const { stdout } = await jev('purge --yes', { JEV_GATEWAY_URL: gateway.url, JEV_KEY: 'ada-key' });
  expect(stdout).toMatch(/this machine, for local.*\n.*127\.0\.0\.1:\d+, for ada/);
  expect(existsSync(join(env.JEV_HOME, 'pre-router'))).toBe(false);
});
