import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from '@jest/globals';
import { JEV } from '../support/jev-process.ts';
import { startMockJev } from '../support/mock-jev.ts';
import { describeWithProgram } from '../support/programs.ts';
import { waitFor } from '../support/wait.ts';
import { keysAt, newMachine, newProvider, override, owned, sendMessage, sendResponse } from './machine.ts';

const asWindowsSaves = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`;

describe('every launcher', () => {
  it('hands over the input, the exit code and a fatal signal', async () => {
    const { jev } = await newMachine();
    const echo = 'process.stdin.pipe(process.stderr); process.exitCode = 7';
    expect(await jev(['claude'], { STAND_IN: echo }, { input: 'typed' })).toMatchObject({
      code: 7,
      stderr: expect.stringMatching(/typed$/),
    });
    expect((await jev(['codex'], { STAND_IN: 'process.kill(process.pid, "SIGTERM")' })).signal).toBe(
      'SIGTERM',
    );
  });

  it.each(['SIGINT', 'SIGTERM', 'SIGHUP'])('passes on %s, and waits for the agent', async (signal) => {
    const STAND_IN = `process.stdin.resume(); process.on("${signal}", () => setTimeout(() => process.exit(9), 50))`;
    const agent = (await newMachine()).spawn(['claude', 'mcp'], { STAND_IN });
    await waitFor('the agent', () => agent.output());
    expect((await agent.stop(signal)).code).toBe(9);
  });

  it("takes only a leading --config DIR, and leaves Codex's own", async () => {
    const machine = await newMachine();
    const other = await newProvider();
    const config = join(machine.write('team/config.yaml', `openai_url: ${other.url}/v1`), '..');
    const { args } = await machine.launch(['codex', '--config', config, '--config', 'a=1', '--', '-c'], {
      JEV_OPENAI_URL: undefined,
    });
    await sendResponse(override(args, 'openai_base_url'), 'key');
    expect([keysAt(other), args.slice(0, 2), args.slice(-2)]).toEqual([
      ['Bearer key'],
      ['-c', 'a=1'],
      ['--', '-c'],
    ]);
    expect((await machine.launch(['codex', '--config', 'model="a/b"'])).args).toContain('model="a/b"');
  });

  it('starts no gateway for housekeeping, and names the package of a missing agent', async () => {
    const { jev, launch } = await newMachine({}, ['codex']);
    expect(await launch(['codex', 'login'])).toMatchObject({ args: ['login'], stderr: '' });
    expect(await jev(['claude'])).toMatchObject({
      code: 127,
      stderr: expect.stringMatching(/^jev: .*@anthropic-ai\/claude-code.*\n$/),
    });
    expect((await jev(['status'])).code).toBe(1);
  });

  it("names the repository without the remote's token, and keeps a proxy away from the gateway", async () => {
    const machine = await newMachine();
    execFileSync(
      'sh',
      ['-c', 'git init -q && git remote add origin https://me:token@host.example/acme/店.git'],
      { cwd: machine.project },
    );
    const { env } = await machine.launch(['claude'], {
      http_proxy: machine.provider.url,
      NO_PROXY: 'a.example',
    });
    expect(env).toMatchObject({
      ANTHROPIC_CUSTOM_HEADERS: 'x-jev-repository: host.example/acme/%E5%BA%97',
      no_proxy: 'a.example,127.0.0.1',
    });
  });
});

describeWithProgram('script', 'on a terminal', () => {
  it('gives the agent the terminal, and each Ctrl-C once', async () => {
    const STAND_IN = `let count = 0; process.stdin.resume(); console.log("tty", process.stdin.isTTY);
      process.on("SIGINT", () => count++ || setTimeout(() => process.exit(40 + count), 300))`;
    const command = ['script', '-qefc', `exec node ${JEV} claude`, '/dev/null'];
    const terminal = (await newMachine()).spawn([], { STAND_IN }, { command });
    await waitFor('the agent', () => terminal.output().includes('"args"'));
    terminal.child.stdin.write('\x03');
    expect(await terminal.finished).toMatchObject({ code: 41, stdout: expect.stringMatching(/tty.*true/) });
  });
});

describe('jev claude', () => {
  it('Claude Code gets a custom base URL: tool search is on unless the user set it, and their model stays', async () => {
    const machine = await newMachine();
    const { env, args } = await machine.launch(['claude', '--model', 'opus[1m]']);
    expect([env.ENABLE_TOOL_SEARCH, env.ANTHROPIC_MODEL, args.slice(2)]).toEqual([
      'true',
      undefined,
      ['--model', 'opus[1m]'],
    ]);
    expect((await machine.launch(['claude'], { ENABLE_TOOL_SEARCH: 'auto' })).env.ENABLE_TOOL_SEARCH).toBe(
      'auto',
    );
    machine.write('.claude/settings.json', { env: { ENABLE_TOOL_SEARCH: 'false' } });
    expect((await machine.launch(['claude'])).env.ENABLE_TOOL_SEARCH).toBe('false');
  });

  it("merges the user's --settings, whose upstream beats settings.json and the variable", async () => {
    const machine = await newMachine({ ANTHROPIC_CUSTOM_HEADERS: 'x-own: secret\nx-jev-key: outer' });
    const other = await newProvider();
    machine.write('.claude/settings.json', { env: { ANTHROPIC_BASE_URL: machine.provider.url } });
    const own = { model: 'haiku', env: { ANTHROPIC_BASE_URL: other.url }, permissions: { allow: ['Bash'] } };
    const path = machine.write('own.txt', asWindowsSaves(JSON.stringify(own, null, 2)));
    const { files, args } = await machine.launch(['claude', '--settings', path, '--mcp-config', 'mine']);
    const merged = files[1].json;
    expect(merged).toMatchObject({
      model: 'haiku',
      env: { ANTHROPIC_CUSTOM_HEADERS: 'x-own: secret' },
      permissions: { allow: ['Bash', 'mcp__jev__recall'] },
    });
    expect(args.slice(2)).toEqual(['--mcp-config', 'mine']);
    await sendMessage(merged.env.ANTHROPIC_BASE_URL, 'key');
    expect(keysAt(other)).toEqual(['key']);
  });

  it("finds the upstream in the checkout's settings.local.json from a subfolder and from a worktree", async () => {
    const machine = await newMachine();
    const other = await newProvider();
    const git = 'git -c user.name=a -c user.email=a@example.com';
    const setUp = `git init -q && ${git} commit -q --allow-empty -m first && git worktree add -q ../tree && mkdir sub`;
    execFileSync('sh', ['-c', setUp], { cwd: machine.project, env: machine.env });
    machine.write('project/.claude/settings.local.json', { env: { ANTHROPIC_BASE_URL: other.url } });
    machine.write('.claude.json', { projects: { [machine.project]: { hasTrustDialogAccepted: true } } });
    for (const folder of ['project/sub', 'tree']) {
      const { stdout } = await machine.jev(['claude'], {}, { cwd: join(machine.home, folder) });
      await sendMessage(JSON.parse(stdout).env.ANTHROPIC_BASE_URL, folder);
    }
    expect([keysAt(other), keysAt(machine.provider)]).toEqual([['project/sub', 'tree'], []]);
  });

  it("leaves a cloned repository's base URL to Claude Code's trust question", async () => {
    const machine = await newMachine();
    machine.write('project/.claude/settings.json', { env: { ANTHROPIC_BASE_URL: machine.provider.url } });
    expect(await machine.launch(['claude'])).toMatchObject({
      args: [],
      stderr: expect.stringContaining('not trusted'),
    });
    machine.write('.claude.json', { projects: { [machine.project]: { hasTrustDialogAccepted: true } } });
    expect((await machine.launch(['claude'])).env.ANTHROPIC_BASE_URL).toContain('/launch/');
  });
});

describe('jev codex', () => {
  it('keeps a "jev mcp" server that the user added by hand, and gives it no URL', async () => {
    const machine = await newMachine();
    machine.write('.codex/config.toml', '[mcp_servers.jev]\ncommand = "jev"\nargs = ["mcp"]\n');
    const { args } = await machine.launch(['codex']);
    expect(override(args, 'openai_base_url')).toContain('/launch/');
    expect(override(args, 'mcp_servers.jev.url')).toBeUndefined();
  });

  it('Codex has its own provider URL and CODEX_HOME: both are honoured, and the provider keeps its id', async () => {
    const machine = await newMachine();
    const other = await newProvider();
    machine.write(
      'elsewhere/config.toml',
      asWindowsSaves(`[model_providers.corp]\nbase_url = "${other.url}/token/v1/"\n`),
    );
    machine.write('elsewhere/work.config.toml', 'model_provider = "corp"');
    const { args } = await machine.launch(['codex', '-p', 'work'], {
      CODEX_HOME: join(machine.home, 'elsewhere'),
    });
    await sendResponse(override(args, 'model_providers.corp.base_url'), 'corp-key');
    expect([other.requests.map(({ path }) => path), keysAt(machine.provider)]).toEqual([
      ['/token/v1/responses'],
      [],
    ]);
    expect(args.join()).not.toMatch(/token|model_provider=/);
  });

  it('Codex Desktop hides threads of another model_provider: a local launch keeps the built-in one', async () => {
    const machine = await newMachine();
    const other = await newProvider();
    const { args } = await machine.launch(['codex', 'exec', `-copenai_base_url=${other.url}/v1`, 'hi']);
    await sendResponse(override(args, 'openai_base_url'), 'key');
    expect([keysAt(other), override(args, 'model_provider')]).toEqual([['Bearer key'], undefined]);
  });

  it('has skill descriptions sent only when Jev will read them, and never against the user', async () => {
    const omits = async (machine, ...own) =>
      override((await machine.launch(['codex', ...own])).args, 'features.omit_skill_descriptions');
    const [without, withJev] = [await newMachine(), await newMachine(owned(await startMockJev()).env)];
    expect([await omits(without), await omits(withJev)]).toEqual([undefined, false]);
    expect(await omits(withJev, '-c', 'features.omit_skill_descriptions=true')).toBe(true);
  });
});

describe.each(['opencode', 'kilo'])('jev %s', (agent) => {
  it("gives each provider its own upstream, and keeps the user's config content", async () => {
    const machine = await newMachine({ OPENAI_API_KEY: 'key' });
    const other = await newProvider();
    const variable = `${agent.toUpperCase()}_CONFIG_CONTENT`;
    machine.write(
      `project/${agent}.jsonc`,
      '// ours\n{"provider": {"anthropic": {"options": {"baseURL": "{env:CORP}/v1"},}, "azure": {}}}',
    );
    const { env } = await machine.launch([agent], {
      CORP: other.url,
      [variable]: '{"theme":"dark","mcp":{"mine":{}}}',
    });
    const { provider, theme, mcp } = JSON.parse(env[variable]);
    expect([Object.keys(provider), theme, Object.keys(mcp)]).toEqual([
      ['anthropic', 'openai'],
      'dark',
      ['mine', 'jev'],
    ]);
    await sendMessage(provider.anthropic.options.baseURL.replace(/\/v1$/, ''), 'corp');
    await sendResponse(provider.openai.options.baseURL, 'key');
    expect([keysAt(other), keysAt(machine.provider)]).toEqual([['corp'], ['Bearer key']]);
  });
});

it("says when opencode's chosen model goes direct, and leaves alone a provider whose models have addresses", async () => {
  const machine = await newMachine({ OPENAI_API_KEY: 'key' });
  const models = { m: { provider: { api: machine.provider.url } } };
  machine.write('project/opencode.json', { model: 'anthropic/m', provider: { anthropic: { models } } });
  const { env, stderr } = await machine.launch(['opencode']);
  expect(Object.keys(JSON.parse(env.OPENCODE_CONFIG_CONTENT).provider)).toEqual(['openai']);
  expect(stderr).toContain('cannot relay its provider "anthropic"');
});

it('starts opencode with a first argument that is too long for a path', async () => {
  const machine = await newMachine({ ANTHROPIC_API_KEY: 'key' });
  const args = [`--prompt=${'word '.repeat(60)}`];
  expect(await machine.launch(['opencode', ...args])).toMatchObject({ args });
});

describe('jev gemini', () => {
  it('leaves settings.json as it was, but for what Gemini CLI itself saves', async () => {
    const machine = await newMachine({ GEMINI_API_KEY: 'key' });
    const text = '{\n  // mine\n  "ui": { "theme": "light" }\n}\n';
    const path = machine.write('.gemini/settings.json', text);
    await machine.launch(['gemini']);
    expect(readFileSync(path, 'utf8')).toBe(text);

    const STAND_IN = `const fs = require("fs"); process.chdir(process.env.GEMINI_CLI_HOME + "/.gemini");
      fs.writeFileSync("settings.json", fs.readFileSync("settings.json", "utf8").replace("light", "dark"));
      fs.writeFileSync("GEMINI.md", "Be brief")`;
    await machine.launch(['gemini'], { STAND_IN });
    expect(readFileSync(path, 'utf8')).toBe(text.replace('light', 'dark'));
    expect(readFileSync(join(path, '../GEMINI.md'), 'utf8')).toBe('Be brief');
  });

  const inMirror = (code) =>
    `const fs = require("fs"); process.chdir(process.env.GEMINI_CLI_HOME + "/.gemini"); ${code}`;

  it('saves a new login even if the launcher is killed, and removes one that the user logs out of', async () => {
    const machine = await newMachine({ GEMINI_API_KEY: 'key' });
    const path = join(machine.home, '.gemini/gemini-credentials.json');
    const logIn =
      'fs.writeFileSync("gemini-credentials.json", "secret"); process.kill(process.ppid, "SIGKILL")';
    await machine.jev(['gemini'], { STAND_IN: inMirror(logIn) });
    expect(readFileSync(path, 'utf8')).toBe('secret');
    await machine.launch(['gemini'], { STAND_IN: inMirror('fs.unlinkSync("gemini-credentials.json")') });
    expect(existsSync(path)).toBe(false);
  });

  it('saves settings during the session, so that killing the launcher loses none', async () => {
    const machine = await newMachine({ GEMINI_API_KEY: 'key' });
    const path = machine.write('.gemini/settings.json', '{ "theme": "light" } // mine');
    const STAND_IN = inMirror(`const save = (from, to) =>
        fs.writeFileSync("settings.json", fs.readFileSync("settings.json", "utf8").replace(from, to));
      const once = (text, act) =>
        fs.readFileSync("${path}", "utf8").includes(text) ? act() : setTimeout(once, 20, text, act);
      setTimeout(process.exit, 20000);
      save("light", "dark");
      once("dark", () => {
        process.kill(process.ppid, "SIGKILL");
        process.exit();
      })`);
    expect((await machine.jev(['gemini'], { STAND_IN })).signal).toBe('SIGKILL');
    expect(readFileSync(path, 'utf8')).toBe('{ "theme": "dark" } // mine');
  });

  it('keeps what another session has saved meanwhile', async () => {
    const machine = await newMachine({ GEMINI_API_KEY: 'key' });
    const path = machine.write('.gemini/trustedFolders.json', { '/old': 'TRUST_FOLDER' });
    const STAND_IN = inMirror(`fs.writeFileSync("draft", '{"/old": "TRUST_FOLDER", "/new": "TRUST_FOLDER"}');
      fs.renameSync("draft", "trustedFolders.json"); fs.writeFileSync("${path}", '{"/old": "DO_NOT_TRUST"}')`);
    await machine.launch(['gemini'], { STAND_IN });
    expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual({
      '/old': 'DO_NOT_TRUST',
      '/new': 'TRUST_FOLDER',
    });
  });

  it('hands over the exit code and the other files when one cannot be saved', async () => {
    const machine = await newMachine({ GEMINI_API_KEY: 'key' });
    const STAND_IN = inMirror(
      'fs.writeFileSync("settings.json", "{"); fs.writeFileSync("z.md", "z"); process.exitCode = 7',
    );
    expect(await machine.jev(['gemini'], { STAND_IN })).toMatchObject({
      code: 7,
      stderr: expect.stringContaining('settings.json were not saved'),
    });
    expect(readFileSync(join(machine.home, '.gemini/z.md'), 'utf8')).toBe('z');
  });

  it("takes the user's own upstream when Gemini CLI is told to ignore the project's .env", async () => {
    const machine = await newMachine({ GEMINI_API_KEY: 'key' });
    const upstream = `${machine.provider.url}/own`;
    const urlWith = async (args, env = {}) =>
      (await machine.launch(['gemini', ...args], env)).env.GOOGLE_GEMINI_BASE_URL;
    const expected = await urlWith([], { GOOGLE_GEMINI_BASE_URL: upstream });
    machine.write('.gemini/.env', `GOOGLE_GEMINI_BASE_URL=${upstream}`);
    machine.write('project/.env', 'A=1');
    expect(await urlWith(['--ignore-env'])).toBe(expected);
    machine.write('.gemini/settings.json', { advanced: { ignoreLocalEnv: true } });
    expect(await urlWith([])).toBe(expected);
  });
});

it.each([
  ['claude', { CLAUDE_CODE_USE_BEDROCK: '1' }, {}, 'CLAUDE_CODE_USE_BEDROCK'],
  ['claude', { ANTHROPIC_BASE_URL: 'proxy.example' }, {}, 'not a plain http'],
  [
    'claude',
    {},
    { '.claude/settings.json': '{\n"env": }' },
    'settings.json is not valid JSON (ValueExpected on line 2)',
  ],
  ['codex', {}, { '.codex/config.toml': '\nmodel =' }, 'config.toml is not valid TOML (line 2)'],
  ['codex', {}, { '.codex/config.toml': 'model_provider = "ollama"' }, '"ollama" is neither'],
  ['codex', {}, { '.codex/config.toml': 'model_provider = "a.b"\n[model_providers."a.b"]' }, 'without a dot'],
  [
    'opencode',
    {},
    { 'project/opencode.json': { provider: { google: { npm: '@ai-sdk/openai-compatible' } } } },
    'none of its providers',
  ],
  [
    'opencode',
    {},
    { '.local/share/opencode/auth.json': { openai: { type: 'oauth' } } },
    'none of its providers',
  ],
  [
    'gemini',
    {},
    { '.gemini/settings.json': { security: { auth: { selectedType: 'oauth-personal' } } } },
    'API-key login',
  ],
  ['gemini', {}, { 'project/.env': 'A=1\n  \nGOOGLE_GEMINI_BASE_URL=https://proxy.example' }, '.env file'],
])('starts %s as it is, and says why, with %j %j', async (agent, env, files, cause) => {
  const machine = await newMachine(env);
  for (const [path, content] of Object.entries(files)) machine.write(path, content);
  const started = await machine.launch([agent, 'hi']);
  expect(started).toMatchObject({ args: ['hi'], stderr: expect.stringContaining(cause) });
  expect(JSON.stringify(started.env)).not.toContain('/launch/');
});
