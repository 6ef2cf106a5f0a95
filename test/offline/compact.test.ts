import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it } from '@jest/globals';
import {
  claudeCodeLines,
  codexLines,
  jsonLines,
  messageList,
  outputOf,
  SESSION_ID,
} from '@jev/transcripts/testing';
import { removeFolder, runJev, spawnJev, temporaryFolder } from '../support/jev-process.ts';
import { zstd } from '../gateway/zstd.ts';
import { startMockJev } from '../support/mock-jev.ts';
import { startStack } from '../support/stack.ts';
import { waitFor } from '../support/wait.ts';

let home, folder, jev;
beforeAll(async () => {
  home = temporaryFolder();
  jev = await startMockJev({ script: () => 0.1 });
});
afterAll(async () => {
  await Promise.all([runJev(['stop'], { HOME: home }), jev.close()]);
  removeFolder(home);
});
beforeEach(() => void (folder = temporaryFolder()));
afterEach(() => (removeFolder(folder), jev.reset()));

const run = (args, env = {}) => runJev(args, { HOME: home, ...env }, { cwd: folder });
const read = (name) => readFileSync(join(folder, name), 'utf8');
const save = (name, content) => (writeFileSync(join(folder, name), content), name);
const saveList = (steps = 20, name = 'list.json') => save(name, JSON.stringify(messageList(steps), null, 2));
const firstId = (text) => /recall with id \\?"([\w-]+)/.exec(text)[1];

describe('jev compact', () => {
  it.each([
    ['Claude Code', `${SESSION_ID}.jsonl`, jsonLines(claudeCodeLines(20)), 'jev claude --resume'],
    [
      'Codex',
      `rollout-2026-12-01T10-00-00-${SESSION_ID}.jsonl`,
      jsonLines(codexLines(20)),
      'jev codex resume',
    ],
    [
      'message',
      'list.json',
      JSON.stringify(messageList(20)).replaceAll('"user"', '"User"'),
      'Wrote list.compacted.json',
    ],
  ])('writes a private copy of a %s file, whose stubs can be recalled', async (_, name, content, closing) => {
    const { stdout, code } = await run(['compact', save(name, content)]);
    expect([code, read(name)]).toEqual([0, String(content)]);
    expect(stdout.match(/^t\d+ +(set aside|kept|pinned)/gm)).toHaveLength(20);
    expect(stdout).toContain(closing);

    const copy = readdirSync(folder).find((each) => each !== name);
    expect(statSync(join(folder, copy)).mode & 0o777).toBe(0o600);
    expect(read(copy).length).toBeLessThan(0.7 * content.length);
    expect((await run(['recall', firstId(read(copy))])).stdout).toBe(outputOf(0));
  });

  it('keeps the originals when the gateway stops, and gives lines and matches of them', async () => {
    const result = JSON.parse((await run(['compact', saveList(), '--json'])).stdout);
    expect(JSON.parse(read('list.compacted.json'))).toEqual(result.messages);
    await run(['stop']);
    const { id, text } = result.originals[0];
    expect((await run(['recall', id, '--lines', '2'])).stdout).toBe(`${text.split('\n')[1]}\n`);
    expect((await run(['recall', id, '--search', 'LINE 59'])).stdout).toMatch(/^60: +line 59/m);
    expect(await run(['recall', 'nothing'])).toMatchObject({
      code: 1,
      stderr: 'jev: nothing is stored under that id\n',
    });
    expect(await run(['recall', id, '--lines', 'x'])).toMatchObject({ code: 2 });
  });

  it('reads gzip, Zstandard, a byte order mark, UTF-16, CRLF and CR alike', async () => {
    const text = String(jsonLines(codexLines(12)));
    const forms = [
      text,
      gzipSync(text),
      zstd(Buffer.from(text)),
      text.replaceAll('\n', '\r'),
      `\ufeff${text.replaceAll('\n', '\r\n')}`,
      Buffer.from(`\ufeff${text}`, 'utf16le'),
    ];
    const runs = await Promise.all(
      forms.map((form, index) => run(['compact', save(`${index}`, form), '--dry-run'])),
    );
    expect(runs[0].stdout).toContain('set aside');
    expect(new Set(runs.map(({ stdout }) => stdout)).size).toBe(1);
    expect(readdirSync(folder)).toHaveLength(forms.length);
  });

  it('never writes over a file, least of all the original', async () => {
    const before = read(saveList());
    const { code, stderr } = await run(['compact', 'list.json', '-o', 'list.json']);
    expect([code, stderr, read('list.json')]).toEqual([1, expect.stringContaining('exists already'), before]);
  });

  it('writes no stub whose original could not be stored', async () => {
    const port = new URL(jev.url).port;
    const { code, stderr } = await run(['compact', saveList()], {
      JEV_HOME: join(folder, 'state'),
      JEV_PORT: port,
    });
    expect([code, stderr]).toEqual([1, expect.stringContaining(`port ${port} is taken`)]);
    expect(existsSync(join(folder, 'list.compacted.json'))).toBe(false);
  });

  it('says "nothing to cut" of a short history, and succeeds', async () => {
    expect(await run(['compact', saveList(2)])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('Nothing to cut'),
    });
    expect(readdirSync(folder)).toEqual(['list.json']);
  });

  it.each([
    ['', 'is not a Claude Code or Codex transcript'],
    ['[{"role":"user",', 'is not valid JSON'],
    ['[{"role":"user","content":"Hi"}]', 'bad: messages[0].text must be of type string'],
    [JSON.stringify(codexLines(1)), 'one JSON object a line'],
    [gzipSync('[]').subarray(0, 12), 'cannot be read'],
  ])('names what is wrong with %j', async (content, cause) => {
    expect(await run(['compact', save('bad', content)])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(cause),
    });
  });
});

describe('jev compact with a Jev key', () => {
  const compact = (env = {}) =>
    run(['compact', saveList(), '--dry-run', '--instructions', 'Mind the parser'], { ...jev.env, ...env });

  it('says what is sent to whom, and passes the instructions on', async () => {
    const { stdout, stderr } = await compact();
    expect([stdout, stderr]).toEqual([
      expect.stringContaining('as Jev ranked'),
      expect.stringContaining('Sent to TypeSafe'),
    ]);
    expect([jev.requests[0].state.goal, jev.refusals]).toEqual([
      expect.stringMatching(/^Mind the parser/),
      [],
    ]);
  });

  it('falls back on the local scorer when Jev fails', async () => {
    jev.fault = 402;
    expect(await compact()).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('local scorer'),
      stderr: expect.stringContaining('no credit'),
    });
  });

  it.each(['compaction', 'repository:acme/shop'])('sends nothing with JEV_WITHHOLD=%s', async (scope) => {
    expect((await compact({ JEV_WITHHOLD: scope })).stdout).toContain('local scorer');
    expect(jev.requests).toEqual([]);
  });
});

describe("jev compact beside a team's gateway", () => {
  it('sends Jev nothing that an admin withholds, nor while it cannot find that out', async () => {
    const team = await startStack({ env: { JEV_KEYS: 'ada:ada-key,admin:admin-key' } });
    const env = { ...jev.env, JEV_GATEWAY_URL: team.url, JEV_KEY: 'ada-key' };
    const asksJev = async () => {
      jev.reset();
      expect((await run(['compact', saveList(), '--dry-run'], env)).code).toBe(0);
      return jev.requests.length > 0;
    };
    const withhold = (scope) =>
      fetch(`${team.url}/jev/switches`, {
        method: 'PUT',
        headers: { 'x-jev-key': 'admin-key', 'content-type': 'application/json' },
        body: JSON.stringify({ withhold: [scope] }),
      });
    try {
      await withhold('member:ada');
      expect(await asksJev()).toBe(false);
      await withhold('member:bob');
      expect(await asksJev()).toBe(true);
    } finally {
      await team.close();
    }
    expect(await asksJev()).toBe(false);
  });

  it('stores the originals there too, unless the agent is on a subscription', async () => {
    const team = await startStack({ env: { JEV_KEYS: 'ada:ada-key' } });
    const isOnTeam = async (name, login) => {
      const file = save(name, jsonLines(claudeCodeLines(20, name)));
      const { stdout } = await run(['compact', file, '--json'], {
        JEV_GATEWAY_URL: team.url,
        JEV_KEY: 'ada-key',
        ...login,
      });
      const reply = await fetch(`${team.url}/jev/originals/${firstId(stdout)}`, {
        headers: { 'x-jev-key': 'ada-key' },
      });
      return (await reply.json()).text !== null;
    };
    try {
      expect(await isOnTeam('key', { ANTHROPIC_API_KEY: 'dummy' })).toBe(true);
      expect(await isOnTeam('plan', { CLAUDE_CODE_OAUTH_TOKEN: 'dummy' })).toBe(false);
    } finally {
      await team.close();
    }
  });
});

describe('jev mcp', () => {
  it('serves recall over standard input and output, starting the gateway if it must', async () => {
    const id = firstId((await run(['compact', saveList(), '--json'])).stdout);
    await run(['stop']);
    const server = spawnJev(['mcp'], { HOME: home }, { input: null });
    const client = {
      protocolVersion: '2025-06-18',
      capabilities: {},
      clientInfo: { name: 'test', version: '1' },
    };
    const calls = [
      { id: 1, method: 'initialize', params: client },
      { method: 'notifications/initialized' },
      { id: 2, method: 'tools/call', params: { name: 'recall', arguments: { id } } },
    ];
    server.child.stdin.write(jsonLines(calls.map((call) => ({ jsonrpc: '2.0', ...call }))));
    await waitFor('the answer', () => server.output().includes('"id":2'), 30_000);
    server.child.stdin.end();
    const { code, stdout } = await server.finished;
    const [hello, answer] = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).result);
    expect([code, hello.serverInfo.name, answer.content]).toEqual([
      0,
      'jev',
      [{ type: 'text', text: outputOf(0) }],
    ]);
  });
});
