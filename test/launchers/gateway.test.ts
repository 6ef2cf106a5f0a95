import { appendFileSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, expect, it } from '@jest/globals';
import { JEV, startJev } from '../support/jev-process.ts';
import { freePort, listenOnLoopback } from '../support/ports.ts';
import { startStack } from '../support/stack.ts';
import { waitFor } from '../support/wait.ts';
import { keysAt, newMachine, newProvider, override, owned, sendMessage } from './machine.ts';

const baseUrlOf = async (machine, env = {}) => (await machine.launch(['claude'], env)).env.ANTHROPIC_BASE_URL;

describe('one local gateway', () => {
  it("serves launches with different upstreams, and sends no key to another's, also after a restart", async () => {
    const machine = await newMachine({ JEV_PORT: `${await freePort()}` });
    const other = await newProvider();
    const [first, second] = [
      await baseUrlOf(machine),
      await baseUrlOf(machine, { ANTHROPIC_BASE_URL: other.url }),
    ];
    await machine.jev(['stop']);
    await machine.launch(['claude'], { JEV_ANTHROPIC_URL: other.url });

    await sendMessage(first, 'first-key');
    await sendMessage(second, 'second-key');
    expect([keysAt(machine.provider), keysAt(other)]).toEqual([['first-key'], ['second-key']]);
  });

  it('refuses a base URL that was altered, or made with another JEV_HOME', async () => {
    const [machine, stranger] = [await newMachine(), await newMachine()];
    const [own, foreign] = [new URL(await baseUrlOf(machine)), new URL(await baseUrlOf(stranger))];
    for (const path of [foreign.pathname, own.pathname.replace('/launch/', '/launch/AAAA'), '/launch/x'])
      expect((await sendMessage(own.origin + path, 'key')).status).toBe(400);
    expect([...machine.provider.requests, ...stranger.provider.requests]).toEqual([]);
  });

  it("keeps a key that it holds from a launch's own upstream", async () => {
    const machine = await newMachine({ JEV_ANTHROPIC_KEY: 'held' });
    const other = await newProvider();
    await sendMessage(await baseUrlOf(machine), 'own');
    await sendMessage(await baseUrlOf(machine, { ANTHROPIC_BASE_URL: other.url }), 'own');
    expect([keysAt(machine.provider), keysAt(other)]).toEqual([['held'], ['own']]);
  });

  it("does not loop when the user's base URL already points at it", async () => {
    const machine = await newMachine();
    const other = await newProvider();
    const outer = await baseUrlOf(machine, { ANTHROPIC_BASE_URL: other.url });
    const bare = new URL(outer).origin.replace('127.0.0.1', 'localhost');
    expect(await baseUrlOf(machine, { ANTHROPIC_BASE_URL: outer })).toBe(outer);
    await sendMessage(await baseUrlOf(machine, { ANTHROPIC_BASE_URL: `${bare}/` }), 'key');
    expect([keysAt(machine.provider), keysAt(other)]).toEqual([['key'], []]);
  });

  it('is started once by launches that race, and keeps its files private', async () => {
    const machine = await newMachine();
    const launches = await Promise.all([1, 2, 3, 4].map(() => machine.launch(['claude'])));
    expect(new Set(launches.map(({ env }) => env.ANTHROPIC_BASE_URL)).size).toBe(1);
    expect(launches.map(({ stderr }) => stderr).filter(Boolean)).toEqual([
      expect.stringContaining('No Jev key'),
    ]);
    for (const name of ['.', ...readdirSync(machine.state)])
      expect(statSync(join(machine.state, name)).mode & 0o077).toBe(0);
  });

  it('is found on its own port when started by hand, and lends its upstream to a launch without one', async () => {
    const machine = await newMachine();
    const gateway = await startJev(['serve'], machine.env);
    owned({ close: gateway.stop });
    const url = await baseUrlOf(machine, { JEV_ANTHROPIC_URL: undefined });
    expect(url).toBe(await baseUrlOf(machine));
    expect(url).toContain(gateway.url);
  });

  it('is started again on its port if it crashes under a running agent', async () => {
    const machine = await newMachine();
    const agent = machine.spawn(['claude'], { STAND_IN: 'process.stdin.resume()' });
    owned({ close: agent.stop });
    await waitFor('the agent', () => agent.output().includes('"args"'));
    const before = await machine.status();
    process.kill(before.pid, 'SIGKILL');
    const after = await waitFor('a new gateway', machine.status);
    expect([after.url, after.pid === before.pid]).toEqual([before.url, false]);
  });

  it('is reported when it runs with other settings than the launch has', async () => {
    const machine = await newMachine();
    await machine.launch(['claude']);
    expect((await machine.launch(['claude'], { OPENROUTER_API_KEY: 'unused' })).stderr).toBe('');
    expect((await machine.launch(['claude'], { JEV_ROUTING: 'off' })).stderr).toMatch(
      /another JEV_ROUTING.*jev stop/,
    );
  });
});

describe('without a gateway', () => {
  it('sends nothing but a question to another program on the port, even one that passes it on to our gateway', async () => {
    const machine = await newMachine({ JEV_KEY: 'member-key' });
    let ours = new URL(await baseUrlOf(machine)).origin;
    const seen = [];
    const server = owned(
      createServer(async ({ url, headers }, response) => {
        seen.push(JSON.stringify({ url, headers }));
        response.end(ours ? await (await fetch(ours + url)).text() : '{}');
      }),
    );
    const env = { JEV_PORT: `${await listenOnLoopback(server)}` };
    expect(await baseUrlOf(machine, env)).toContain(ours);
    await machine.jev(['stop']);
    ours = '';

    const { env: given, stderr } = await machine.launch(['claude'], env);
    expect(given.ANTHROPIC_BASE_URL).toBe(machine.provider.url);
    expect(stderr).toMatch(/runs without the gateway: port \d+ is taken.*JEV_PORT/);
    expect(seen).toEqual([
      expect.stringContaining('/jev/identity'),
      expect.stringContaining('/jev/identity'),
    ]);
    expect(seen.join()).not.toContain('member-key');
  });

  it('gateway fails to start: the agent runs, and its config files are untouched', async () => {
    const machine = await newMachine();
    const toml = 'model = "gpt-5.5"\n';
    const path = machine.write('.codex/config.toml', toml);
    machine.write('.config/jev/models.yaml', '[');
    const { args, stderr } = await machine.launch(['codex', 'hi']);
    expect(stderr).toMatch(/without the gateway: the gateway could not start: .*models\.yaml/);
    expect(args).toEqual(['-c', `openai_base_url="${machine.provider.url}/v1"`, 'hi']);
    expect([readFileSync(path, 'utf8'), readdirSync(join(path, '..'))]).toEqual([toml, ['config.toml']]);
  });
});

describe("a team's gateway", () => {
  async function joinTeam(env = {}) {
    const team = owned(await startStack({ env: { JEV_KEYS: 'ada:ada-key', ...env } }));
    const own = { JEV_ANTHROPIC_URL: undefined, JEV_OPENAI_URL: undefined };
    return { team, machine: await newMachine({ JEV_GATEWAY_URL: team.url, JEV_KEY: 'ada-key', ...own }) };
  }

  it('gets the key, which is on no command line and in no file that others can read or that outlasts the launch', async () => {
    const { team, machine } = await joinTeam({ JEV_ANTHROPIC_KEY: 'held' });
    const [claude, codex] = [await machine.launch(['claude']), await machine.launch(['codex'])];
    expect([...claude.args, ...codex.args].join()).not.toContain('ada-key');
    expect(claude.env).toMatchObject({
      ANTHROPIC_BASE_URL: team.url,
      ANTHROPIC_CUSTOM_HEADERS: 'x-jev-key: ada-key',
      ANTHROPIC_AUTH_TOKEN: 'held-by-the-gateway',
    });
    expect(claude.files.map(({ mode }) => mode)).toEqual([0o600, 0o600]);
    expect(readdirSync(join(machine.state, 'launches'))).toEqual([]);
    expect(codex.env[override(codex.args, 'model_providers.jev.env_http_headers.x-jev-key')]).toBe('ada-key');
    expect(override(codex.args, 'model_providers.jev.requires_openai_auth')).toBe(true);
  });

  it('is passed over for a subscription login, and for a key that belongs to another upstream', async () => {
    const { team, machine } = await joinTeam();
    const toOwn = { ANTHROPIC_BASE_URL: machine.provider.url };
    expect(await baseUrlOf(machine, { ANTHROPIC_BASE_URL: team.provider.url })).toBe(team.url);
    const { env } = await machine.launch(['claude'], toOwn);
    await sendMessage(env.ANTHROPIC_BASE_URL, 'own-key');
    expect([keysAt(machine.provider), keysAt(team.provider), env.ANTHROPIC_CUSTOM_HEADERS]).toEqual([
      ['own-key'],
      [],
      '',
    ]);
    expect(await baseUrlOf(machine, { CLAUDE_CODE_OAUTH_TOKEN: 'token' })).toContain(
      (await machine.status()).url,
    );
  });

  it('is skipped with a warning when it refuses the key or cannot be reached', async () => {
    const { team, machine } = await joinTeam();
    const refused = await machine.launch(['claude', 'hi'], { JEV_KEY: 'wrong' });
    await team.gateway.stop();
    const unreachable = await machine.launch(['claude', 'hi']);
    expect([refused.args, unreachable.args]).toEqual([['hi'], ['hi']]);
    expect(refused.stderr).toMatch(/without the gateway: This key is unknown/);
    expect(unreachable.stderr).toMatch(/without the gateway: cannot reach/);
  });
});

describe('status, logs and stop', () => {
  it('follow the gateway through its life', async () => {
    const machine = await newMachine();
    expect(await machine.jev(['status'])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('no gateway is running'),
    });
    const { origin } = new URL(await baseUrlOf(machine));
    expect((await machine.jev(['status'])).stdout).toContain(`running at ${origin}`);
    expect((await machine.jev(['logs'])).stdout).toContain(`listening on ${origin}`);
    expect((await fetch(`${origin}/jev/stop`, { method: 'POST' })).status).toBe(403);
    expect((await machine.jev(['stop'])).stdout).toBe('The gateway has stopped.\n');
    await expect(fetch(`${origin}/health`)).rejects.toThrow();
  });

  it('leave alone a process that has the pid of a gateway that crashed', async () => {
    const machine = await newMachine();
    const bystander = machine.spawn(['claude', 'mcp'], { STAND_IN: 'process.stdin.resume()' });
    const record = { url: machine.provider.url, pid: bystander.child.pid, settings: {} };
    machine.write('.local/state/jev/gateway.v1.json', record);
    expect((await machine.jev(['stop'])).stdout).toContain('No gateway');
    bystander.child.stdin.end();
    expect((await bystander.finished).code).toBe(0);
  });

  it('say that a gateway hangs, and not that it is absent or a stranger', async () => {
    const machine = await newMachine({ JEV_PORT: `${await freePort()}` }, ['claude']);
    await baseUrlOf(machine);
    const { pid } = await machine.status();
    process.kill(pid, 'SIGSTOP');
    owned({ close: () => process.kill(pid, 'SIGCONT') });
    const commands = ['stop', 'status', 'doctor'].map((command) => machine.jev([command]));
    for (const { code, stdout, stderr } of await Promise.all(commands))
      expect([code, stdout + stderr]).toEqual([1, expect.stringMatching(`does not answer[^]*${pid}`)]);
  });

  it('cap the log, and follow it past the cut', async () => {
    const machine = await newMachine();
    const url = await baseUrlOf(machine);
    const log = join(machine.state, 'gateway.log');
    appendFileSync(log, `${'x'.repeat(1023)}\n`.repeat(6000) + 'last line\n');
    await waitFor('the cut', () => statSync(log).size < 1000);
    expect(statSync(`${log}.1`).mode & 0o777).toBe(0o600);
    const follower = machine.spawn(['logs', '-n', '1', '-f']);
    owned({ close: follower.stop });
    await waitFor('the old line', () => follower.output() === 'last line\n');
    await sendMessage(url, 'key');
    await waitFor('the new line', () => follower.output().includes('"status":200'));
  });
});

it('ends "jev logs" quietly when its reader has seen enough', async () => {
  const machine = await newMachine();
  machine.write('.local/state/jev/gateway.log', 'a line\n'.repeat(100_000));
  const command = ['sh', '-c', '"$@" | head -n 1', 'sh', process.execPath, JEV];
  expect(await machine.jev(['logs', '-f', '-n', '100000'], {}, { command })).toMatchObject({
    stdout: 'a line\n',
    stderr: '',
  });
});
