import { describe, expect, it } from '@jest/globals';
import { startJev } from '../support/jev-process.ts';
import { startMockJev } from '../support/mock-jev.ts';
import { errorAnswer } from '../support/mock-provider/index.ts';
import { describeWithRedis, startRedis } from '../support/redis.ts';
import { startStack } from '../support/stack.ts';
import { waitFor } from '../support/wait.ts';
import { keysAt, newMachine, override, owned, sendMessage, sendResponse } from './machine.ts';

/** The findings as `state subject: detail -> fix` lines. */
async function doctor(machine, env = {}) {
  const { stdout, code } = await machine.jev(['doctor', '--json'], env);
  const findings = JSON.parse(stdout);
  expect(code).toBe(Number(findings.some(({ state }) => state === 'fail')));
  return findings
    .map(({ state, subject, detail, fix }) => `${state} ${subject}: ${detail} -> ${fix}`)
    .join('\n');
}

describe('jev doctor', () => {
  it('passes a sound set-up, and starts nothing', async () => {
    const machine = await newMachine({ ...owned(await startMockJev()).env, CODEX_API_KEY: 'key' }, ['codex']);
    const { stdout, code } = await machine.jev(['doctor']);
    expect([
      code,
      stdout
        .trim()
        .split('\n')
        .map((line) => line.slice(0, 2)),
    ]).toEqual([0, ['ok', 'ok', 'ok', 'ok']]);
    expect((await machine.jev(['status'])).code).toBe(1);
  });

  it('names the fix for a taken port, a refused Jev key, an old agent, no login and a bypass', async () => {
    const machine = await newMachine({ ...owned(await startMockJev()).env, TYPESAFE_API_KEY: 'wrong' }, [
      'claude',
      'codex',
    ]);
    const port = new URL(machine.provider.url).port;
    const report = await doctor(machine, {
      JEV_PORT: port,
      STAND_IN_VERSION: '0.99.0',
      CLAUDE_CODE_USE_VERTEX: '1',
    });
    expect(report).toMatch(/fail Gateway: port \d+ is taken.* -> set JEV_PORT/);
    expect(report).toMatch(/fail Jev: .* -> .*jev setup/);
    expect(report).toMatch(/note Codex: version 0.99.0 is older.* -> .*@openai\/codex/);
    expect(report).toMatch(/note Codex: no login.* -> .*codex login/);
    expect(report).toMatch(/fail Claude Code: bypasses .* -> unset CLAUDE_CODE_USE_VERTEX/);
  });

  it('a custom base URL can shrink a 1M window and disables Remote Control: both are named', async () => {
    expect(await doctor(await newMachine({}, ['claude']))).toMatch(
      /1M window can shrink to 200k[^]*Remote Control is off/,
    );
  });

  it('Codex on a ChatGPT login: repeated 401s are flagged until a request succeeds', async () => {
    const machine = await newMachine({}, ['codex']);
    const url = override((await machine.launch(['codex'])).args, 'openai_base_url');
    const send = async () => (await sendResponse(url, 'token', { 'user-agent': 'codex_exec/1' })).text();
    machine.provider.answerNext(...Array(2).fill(errorAnswer('responses', 401, 'Missing bearer')));
    await send();
    await send();
    expect(await doctor(machine)).toMatch(
      /fail Codex: .* 2 requests with 401 -> .*requires_openai_auth = true/,
    );
    await send();
    expect(await doctor(machine)).not.toContain('fail');
  });

  it('finds the faults of a Codex provider that was pointed at the gateway by hand', async () => {
    const machine = await newMachine({}, ['codex']);
    await machine.launch(['codex']);
    machine.write('.codex/auth.json', { tokens: {} });
    machine.write(
      '.codex/config.toml',
      `model_provider = "gw"\nmodel_providers.gw.base_url = "${(await machine.status()).url}/v1"`,
    );
    expect(await doctor(machine)).toMatch(
      /Codex Desktop hides[^]*fail Codex: .* -> set requires_openai_auth = true/,
    );
  });

  it('plugin installs but registers no hooks: it is inactive, with the version and flag needed', async () => {
    const machine = await newMachine({}, ['claude']);
    await machine.jev(['plugin', 'install']);
    expect(await doctor(machine)).toMatch(
      /fail Plugin: inactive.* -> .*2\.1\.\d+.*CLAUDE_CODE_ENABLE_FUNCTION_HOOKS=1/,
    );
  });

  it("tells a wrong key for the team's gateway from an unreachable one", async () => {
    const team = owned(await startStack({ env: { JEV_KEYS: 'ada:ada-key' } }));
    const machine = await newMachine({ JEV_GATEWAY_URL: team.url }, []);
    expect(await doctor(machine, { JEV_KEY: 'ada-key' })).toMatch(/ok Gateway: .*knows you as ada/);
    expect(await doctor(machine)).toMatch(/fail Gateway: .* -> set JEV_KEY/);
    await team.gateway.stop();
    expect(await doctor(machine)).toMatch(/fail Gateway: cannot reach.* -> correct JEV_GATEWAY_URL/);
  });
});

describeWithRedis('jev doctor on Redis', () => {
  it('names the missing worker, and then the Redis that is down', async () => {
    const redis = owned(await startRedis());
    const machine = await newMachine({ JEV_REDIS_URL: redis.url }, []);
    owned({ close: (await startJev(['worker', 'routing'], machine.env)).stop });
    await waitFor('the worker', async () => (await doctor(machine)).includes('ok Workers: 1 for routing'));
    expect(await doctor(machine)).toMatch(/fail Workers: none for compaction -> run "jev worker compaction"/);
    await redis.stop();
    expect(await doctor(machine)).toMatch(/fail Redis: .* -> .*JEV_REDIS_URL/);
  });
});

describe('jev env', () => {
  const evaluate = async (machine, client, ...names) => {
    const { stdout } = await machine.jev(['env', client]);
    const script = `eval "$0"; printenv ${names.join(' ')}`;
    return {
      stdout,
      values: (await machine.jev([], {}, { command: ['sh', '-c', script, stdout] })).stdout.split('\n'),
    };
  };

  it('prints variables that a shell can evaluate and an SDK can use', async () => {
    const machine = await newMachine();
    await sendMessage((await evaluate(machine, 'anthropic', 'ANTHROPIC_BASE_URL')).values[0], 'one');
    await sendResponse((await evaluate(machine, 'OpenAI', 'OPENAI_BASE_URL')).values[0], 'two');
    expect(keysAt(machine.provider)).toEqual(['one', 'Bearer two']);
    expect(await machine.jev(['env', 'devin'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('openai'),
    });
  });

  it("leaves a placeholder for a key in opencode's settings as it is", async () => {
    const content = '{"provider":{"anthropic":{"options":{"apiKey":"{env:MY_KEY}","timeout":{env:WAIT}}}}}';
    const machine = await newMachine({ OPENCODE_CONFIG_CONTENT: content, MY_KEY: 'secret', WAIT: '5' });
    const { values } = await evaluate(machine, 'opencode', 'OPENCODE_CONFIG_CONTENT');
    expect(JSON.parse(values[0]).provider.anthropic.options).toMatchObject({
      apiKey: '{env:MY_KEY}',
      timeout: 5,
    });
  });

  it("names a team's key without printing it, and warns before Codex's provider is changed for good", async () => {
    const team = owned(await startStack({ env: { JEV_KEYS: 'ada:ada-key' } }));
    const own = { JEV_ANTHROPIC_URL: undefined, JEV_OPENAI_URL: undefined };
    const machine = await newMachine({ JEV_GATEWAY_URL: team.url, JEV_KEY: 'ada-key', ...own });
    const { stdout, values } = await evaluate(
      machine,
      'claude',
      'ANTHROPIC_BASE_URL',
      'ANTHROPIC_CUSTOM_HEADERS',
    );
    expect(values).toEqual([team.url, 'x-jev-key: ada-key', '']);
    const toml = (await machine.jev(['env', 'codex'])).stdout;
    expect(toml).toMatch(/Warning: .*Codex Desktop hide[^]*requires_openai_auth = true/);
    expect(stdout + toml).not.toContain('ada-key');
  });
});
