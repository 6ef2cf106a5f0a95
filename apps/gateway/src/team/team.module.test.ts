import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from '@jest/globals';
import { loadSettings } from '@jev/config';
import { NO_USAGE } from '@jev/conversation';
import { listen, openRuntime } from '@jev/service';
import { request } from 'undici';
import { removeFolder, temporaryFolder } from '../../../../test/support/jev-process.ts';
import { describeWithRedis, startRedis } from '../../../../test/support/redis.ts';
import { waitFor } from '../../../../test/support/wait.ts';
import { Admission, Exchanges, Switchboard } from '../ports/index.ts';
import { Purges } from './index.ts';
import { TeamModule } from './team.module.ts';

const KEYS = { JEV_KEYS: 'admin:admin-key, Ada:ada-key' };
const as = (key) => ({ 'x-jev-key': key });
const [ADMIN, ADA] = [as('admin-key'), as('ada-key')];

const cleanUps = [];
afterEach(async () => {
  while (cleanUps.length) await cleanUps.pop()();
});

function newHome() {
  const home = temporaryFolder();
  cleanUps.push(() => removeFolder(home));
  return home;
}

/** A gateway with nothing but its team module. */
async function start(env = {}, home = newHome()) {
  const settings = loadSettings(
    { config: home },
    { JEV_HOME: home, JEV_PORT: '0', JEV_LOG_LEVEL: 'silent', ...env },
  );
  const runtime = await openRuntime(settings, 'gateway');
  cleanUps.push(runtime.close);
  let app;
  const root = {
    module: class {},
    global: true,
    imports: [TeamModule],
    providers: [Exchanges],
    exports: [Exchanges],
  };
  const server = await listen(root, runtime, { configure: (created) => void (app = created) });
  cleanUps.push(server.close);
  const close = () => server.close().then(runtime.close);

  const call = async (route, headers = {}, json = undefined) => {
    const [method, path] = route.split(' ');
    const reply = await request(server.url + path, {
      method,
      headers: json ? { ...headers, 'content-type': 'application/json' } : headers,
      body: json && JSON.stringify(json),
    });
    const text = await reply.body.text();
    return {
      status: reply.statusCode,
      headers: reply.headers,
      text,
      body: /^[[{]/.test(text) && JSON.parse(text),
    };
  };
  const status = async (...args) => (await call(...args)).status;
  return {
    url: server.url,
    ledger: runtime.ledger,
    home,
    close,
    call,
    status,
    get: (token) => app.get(token),
  };
}

describe('admission', () => {
  it.each([
    { host: 'rebound.example' },
    { host: 'rebound.example', origin: 'http://rebound.example' },
    { host: '127.0.0.1.rebound.example' },
    { origin: 'https://other.example' },
    { origin: 'http://localhost:1' },
    { origin: 'null' },
  ])('refuses a foreign Origin or Host on controls, with no CORS: %j', async (headers) => {
    const reply = await (await start()).call('PUT /jev/switches', headers, { routing: 'off' });
    expect(reply.status).toBe(403);
    expect(reply.headers).not.toHaveProperty('access-control-allow-origin');
  });

  it('answers its own pages and every loopback name', async () => {
    const { url, status } = await start();
    for (const headers of [{ origin: url }, { host: 'LocalHost:1' }, { host: '[::1]:1' }])
      expect(await status('GET /jev/switches', headers)).toBe(200);
  });

  it.each([{ JEV_HOST: '0.0.0.0' }, { JEV_ALLOWED_HOSTS: 'jev.example' }])(
    'does not start beyond loopback without a key: %j',
    (env) => expect(start(env)).rejects.toThrow('needs a key'),
  );

  it('answers a listed name or any address when keyed, and no other name', async () => {
    const { status } = await start({ ...KEYS, JEV_ALLOWED_HOSTS: 'https://Jev.Example/' });
    const from = (headers) => status('GET /jev/switches', { ...ADA, ...headers });
    expect(await from({ host: 'jev.example:443', origin: 'https://jev.example:443' })).toBe(200);
    expect(await from({ origin: 'https://jev.example' })).toBe(200);
    expect(await from({ host: '10.0.0.5:8787' })).toBe(200);
    expect(await from({ host: 'other.example' })).toBe(403);
  });

  it('keeps health and metrics open on a keyed gateway, and health says only ok', async () => {
    const { call, status } = await start(KEYS);
    expect((await call('GET /health')).body).toEqual({ status: 'ok' });
    expect(await status('GET /metrics', { host: 'container-7:8787' })).toBe(200);
    expect([await status('GET /jev/switches'), await status('GET /jev/switches', as('wrong'))]).toEqual([
      401, 401,
    ]);
  });

  it('lets only admins change switches and keys', async () => {
    const { status } = await start(KEYS);
    expect(await status('PUT /jev/switches', ADA, { routing: 'off' })).toBe(403);
    expect(await status('POST /jev/keys', ADA, { member: 'eve' })).toBe(403);
    expect(await status('GET /jev/keys', ADA)).toBe(403);
    expect(await status('DELETE /jev/keys/admin', ADA)).toBe(403);
  });

  it("keeps the only admin's keys, until there is another admin", async () => {
    const { call, status } = await start();
    expect(await status('POST /jev/keys', {}, { member: 'ada' })).toBe(400);
    const ada = as((await call('POST /jev/keys', {}, { member: 'ada', isAdmin: true })).body.key);
    await call('POST /jev/keys', ada, { member: 'bob' });
    expect((await call('DELETE /jev/keys/ada', ada)).body.error.message).toContain('ada is the only admin');
    expect(await status('POST /jev/keys', ada, { member: 'bob', isAdmin: true })).toBe(201);
    expect((await call('DELETE /jev/keys/ada', ada)).body).toEqual({ revoked: 1 });
    expect(await status('GET /jev/switches', ada)).toBe(401);
  });

  it('stays locked when it is left with revoked keys alone', async () => {
    const first = await start(KEYS);
    await first.call('DELETE /jev/keys/ada', ADMIN);
    await first.close();
    expect(await (await start({}, first.home)).status('GET /jev/switches')).toBe(401);
  });
});

it('purges a revoked member, and one known only by their content, but refuses an unknown name', async () => {
  const { call, ledger } = await start(KEYS);
  const purge = async (member) => (await call('POST /jev/purge', ADMIN, { member })).body;
  await call('DELETE /jev/keys/ada', ADMIN);
  await ledger.pinTexts('gone', [{ id: 't', text: 'text' }]);
  expect(await purge('Ada')).toEqual({ member: 'ada', threads: 0, texts: 0 });
  expect(await purge('gone')).toEqual({ member: 'gone', threads: 0, texts: 1 });
  for (const typo of ['adda', 'adda']) expect((await purge(typo)).error.message).toContain('adda has no key');
});

describe('provider credentials', () => {
  const credentials = async (env) => {
    const admission = (await start({ JEV_OPENAI_KEY: 'held', ...env })).get(Admission);
    return (target) =>
      admission.providerCredentials({ vendor: 'openai', method: 'POST', path: '/v1/responses', ...target });
  };

  it("lends a held key only to model calls at that vendor's configured upstream", async () => {
    const lend = await credentials(KEYS);
    expect(lend({})).toEqual({ authorization: 'Bearer held' });
    expect(lend({ method: 'GET', path: '/v1/models' })).toBeDefined();
    expect(lend({ method: 'GET', path: '/v1/chat/completions?limit=100' })).toBeUndefined();
    expect(lend({ method: 'DELETE', path: '/v1/models/ft:own' })).toBeUndefined();
    const paths = ['/v1/files', '/v1/responses/resp_1', '/v1/models/../files'].map((path) => ({ path }));
    for (const other of [{ vendor: 'gemini' }, { isLaunchChosen: true }, ...paths])
      expect(lend(other)).toBeUndefined();
  });

  it("refuses a subscription login on a team's gateway only, and names the alternative", async () => {
    const [team, own] = [await credentials(KEYS), await credentials({})];
    expect(() => team({ isSubscription: true })).toThrow('your own local gateway');
    expect(own({ isSubscription: true })).toBeUndefined();
  });
});

describe('switches', () => {
  it('withholds Jev by member, repository and feature, while compaction goes on', async () => {
    const gateway = await start({ JEV_WITHHOLD: 'skills, Repository:Acme/Vault' });
    await gateway.call('PUT /jev/switches', {}, { withhold: ['member:ada+compaction'] });
    const allowed = (member, repository) => {
      const { jev, compaction } = gateway.get(Switchboard).switchesFor({ member, repository });
      expect(compaction).toBe('on');
      return Object.keys(jev).filter((feature) => jev[feature]);
    };
    expect(allowed('bob', 'acme/vault-docs')).toEqual(['routing', 'compaction']);
    expect(allowed('ada')).toEqual(['routing']);
    for (const spelling of [
      'acme/vault',
      'git@host.example:Acme/vault.git',
      'https://u@host.example:8443/acme/vault/',
    ])
      expect(allowed('bob', spelling)).toEqual([]);
  });

  it('names a bad value and changes nothing', async () => {
    const { call } = await start();
    const { status, body } = await call('PUT /jev/switches', {}, { routing: 'off', compaction: 'maybe' });
    expect([status, body.error.message]).toEqual([
      400,
      'compaction must be one of on, shadow, off, not "maybe"',
    ]);
    expect((await call('GET /jev/switches')).body.routing).toBe('auto');
  });

  it('keeps a switch across a restart, unless the setting has changed since', async () => {
    const first = await start();
    await first.call('PUT /jev/switches', {}, { routing: 'always', compaction: 'shadow' });
    await first.close();
    const { call } = await start({ JEV_ROUTING: 'off' }, first.home);
    expect((await call('GET /jev/switches')).body).toMatchObject({ routing: 'off', compaction: 'shadow' });
    expect((await call('PUT /jev/switches', {}, { compaction: null })).body.compaction).toBe('on');
  });
});

describe("a member's own gateway", () => {
  it("reports counts into the team's metrics, a subscription's dollars as API-equivalent", async () => {
    const team = await start(KEYS);
    const own = await start({ JEV_REPORT_URL: team.url, JEV_KEY: 'ada-key' });
    const exchange = {
      turn: { conversation: { model: 'private-model-name' }, origin: { isSubscription: true } },
      sent: {},
      steer: { jevDollars: 0.25 },
      usage: { ...NO_USAGE, cacheRead: 700 },
      bill: { dollars: 2, savedDollars: -1, savedTokens: 50 },
    };
    for (const each of [exchange, exchange]) own.get(Exchanges).emit('finished', each);
    await own.close();
    expect((await team.call('GET /metrics')).text.split('\n')).toEqual(
      expect.arrayContaining([
        'jev_reported_requests_total{model="other"} 2',
        'jev_reported_tokens_total{model="other",kind="cache_read"} 1400',
        'jev_reported_cost_dollars_total{model="other",billing="api_equivalent"} 4',
        'jev_reported_net_saved_dollars{model="other",billing="api_equivalent"} -2.5',
      ]),
    );
  });

  it('is counted once for a report sent twice, and not at all for one with anything but counts', async () => {
    const { call, status } = await start(KEYS);
    const row = {
      model: 'm',
      isSubscription: false,
      requests: 1,
      usage: NO_USAGE,
      dollars: 0,
      savedDollars: 0,
      savedTokens: 0,
    };
    const send = (rows) =>
      status('POST /jev/reports', ADA, { id: '3f2c1c1e-6a55-4f0e-9d53-0b7f4a1d2c3e', rows });
    expect([await send([{ ...row, prompt: 'text' }]), await send([row]), await send([row])]).toEqual([
      400, 204, 204,
    ]);
    expect((await call('GET /metrics')).text).toContain('jev_reported_requests_total{model="other"} 1\n');
  });
});

describeWithRedis('two gateways on one Redis', () => {
  let redis, env, one, two;
  const addKey = async (member) => as((await one.call('POST /jev/keys', ADMIN, { member })).body.key);
  const until = (gateway, headers, status) =>
    waitFor(`status ${status}`, async () => (await gateway.status('GET /jev/switches', headers)) === status);
  beforeEach(async () => {
    redis = await startRedis();
    cleanUps.push(redis.close);
    env = { ...KEYS, JEV_REDIS_URL: redis.url };
    [one, two] = [await start(env), await start(env)];
  });

  it('share new keys, switches and revocations without a restart', async () => {
    const bob = await addKey('bob');
    await one.call('PUT /jev/switches', ADMIN, { routing: 'shadow' });
    await waitFor(
      'the switch',
      async () => (await two.call('GET /jev/switches', bob)).body.routing === 'shadow',
    );
    expect(await redis.command('HGETALL jev:ledger:table:#shared/team')).not.toContain(bob['x-jev-key']);
    for (const member of ['bob', 'ada']) await one.call(`DELETE /jev/keys/${member}`, ADMIN);
    await until(two, bob, 401);
    await until(two, ADA, 401);
  });

  it('both hear of a purge, which only an admin may make for another', async () => {
    const heard = [];
    two.get(Purges).on('purged', (member) => heard.push(member));
    await one.ledger.pinTexts('ada', [{ id: 't', text: 'text' }]);
    expect(await one.status('POST /jev/purge', ADA, { member: 'admin' })).toBe(403);
    expect((await one.call('POST /jev/purge', ADA, {})).body).toEqual({
      member: 'ada',
      threads: 0,
      texts: 1,
    });
    await addKey('bob');
    expect(await one.status('POST /jev/purge', ADMIN, { member: 'bob' })).toBe(200);
    await waitFor('both purges', () => heard.length === 2);
    expect(heard.sort()).toEqual(['ada', 'bob']);
  });

  it('put keys and revocations back after a flush', async () => {
    const bob = await addKey('bob');
    await one.call('DELETE /jev/keys/ada', ADMIN);
    await redis.flush();
    const three = await start(env);
    await until(three, bob, 200);
    await until(three, ADA, 401);
  });

  it('know their members when restarted while Redis is down', async () => {
    const bob = await addKey('bob');
    await one.close();
    await redis.stop();
    const again = await start(env, one.home);
    expect(await again.status('GET /jev/switches', bob)).toBe(200);
    expect(await again.status('PUT /jev/switches', ADMIN, { routing: 'off' })).toBe(503);
    expect(readdirSync(one.home).map((name) => statSync(join(one.home, name)).mode & 0o777)).toEqual([0o600]);
    expect(await (await start(env)).status('GET /jev/switches', bob)).toBe(503);
  });
});
