import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it } from '@jest/globals';
import { startStack } from '../support/stack.ts';
import { createUser, QUIET_CODEX, QUIET_GEMINI } from './user.ts';

const SERVER = `
const inputSchema = { type: 'object', properties: {} };
const tools = ['search_pages', 'read_page'].map((name) => ({ name, description: 'Words. '.repeat(100), inputSchema }));
require('node:readline').createInterface(process.stdin).on('line', (line) => {
  const { id, method, params } = JSON.parse(line);
  const greeting = { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 'docs', version: '1' } };
  const result = { initialize: greeting, 'tools/list': { tools }, 'tools/call': { content: [] } }[method] ?? {};
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result }));
});`;

let stack, user, server;

beforeEach(async () => {
  stack = await startStack();
  user = await createUser(stack.env);
  user.write('docs.cjs', SERVER);
  server = { command: 'node', args: [join(user.home, 'docs.cjs')] };
});
afterEach(() => user.close().then(stack.close));

const claude = (more) => () => {
  user.write('mcp.json', { mcpServers: { docs: { ...server, ...more } } });
  return ['--mcp-config', join(user.home, 'mcp.json')];
};

const codex = (omitted) => () => {
  const entry = `command = "node"\nargs = ${JSON.stringify(server.args)}\nomit_tools_from = ${JSON.stringify(omitted)}`;
  user.write('.codex/config.toml', `${QUIET_CODEX}[mcp_servers.docs]\nrequired = true\n${entry}\n`);
};

const opencode = (name) => () => {
  const path = `.config/${name}/${name}.json`;
  const config = JSON.parse(readFileSync(join(user.home, path), 'utf8'));
  user.write(path, { ...config, mcp: { docs: { type: 'local', command: ['node', ...server.args] } } });
};

const gemini = () => user.write('.gemini/settings.json', { ...QUIET_GEMINI, mcpServers: { docs: server } });

const LOADED = { tools: 2, deferredTools: 0 };

it.each([
  ['claude', 'loaded', claude({ alwaysLoad: true }), LOADED],
  ['claude', 'deferred', claude({}), { tools: 0, deferredTools: 2, tokens: 0 }],
  ['codex', 'in a namespace', codex(['deferred', 'code_mode']), LOADED],
  ['codex', 'inside exec', codex(['deferred']), LOADED],
  ['opencode', 'loaded', opencode('opencode'), LOADED],
  ['kilo', 'loaded', opencode('kilo'), LOADED],
  ['gemini', 'loaded', gemini, LOADED],
])("audits the real %s's MCP tools, %s", async (agent, _, configure, expected) => {
  expect(await user.ask(agent, 'Say done.', { args: configure() ?? [] })).toMatchObject({ code: 0 });
  const [{ groups, instructions }] = JSON.parse((await user.jev(['audit', '--json'])).stdout).clients;
  expect(groups.map((group) => group.server ?? 'built in').sort()).toEqual(['built in', 'docs', 'jev']);
  expect(groups.find((group) => group.server === 'docs')).toMatchObject({ ...expected, calls: 0 });
  expect(instructions.tokens).toBeGreaterThan(0);
  expect(stack.provider.refusals).toEqual([]);
});
