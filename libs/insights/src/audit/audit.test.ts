import { describe, expect, it } from '@jest/globals';
import { NO_USAGE } from '@jev/conversation';
import { call, conversationOf, instruction, prompt, result } from '@jev/conversation/build';
import { ModelTable } from '@jev/economics';
import { anEntry } from '../testing/traffic.ts';
import { DAY } from '../time.ts';
import { auditsOf } from './audit.ts';
import { prefixOf } from './prefix.ts';
import { rosterOf } from './roster.ts';
import { serverOf } from './servers.ts';
import { addToSetups } from './setups.ts';

const NOW = Date.UTC(2027, 0, 20, 12);
const MODEL = {
  ...new ModelTable().lookup('x'),
  prices: { input: 10, cacheRead: 1, cacheWrite: 20, cacheWriteLong: 30, output: 50 },
};

const tool = (name, size, more) => ({
  name,
  size,
  description: '',
  type: 'function',
  isDeferred: false,
  ...more,
});

const request = (tools, blocks, system = 0) =>
  conversationOf(blocks, {
    format: 'messages',
    model: 'x',
    tools,
    preamble: [...tools, { size: system }].map(({ size }) => ({ kind: 'instruction', size })),
  });

function audit(requests, client = 'claude-code') {
  const setups = [];
  for (const [conversation, usage, fields] of requests) {
    const prefix = prefixOf(conversation, client, { ...NO_USAGE, ...usage }, MODEL);
    addToSetups(setups, anEntry({ at: NOW, client, prefix, ...fields }));
  }
  return auditsOf(setups, NOW)[0];
}

it.each([
  ['claude-code', { name: 'mcp__github__create_issue' }, 'github'],
  ['claude-code', { name: 'mcp__claude_ai_Linear__list' }, 'claude_ai_Linear'],
  ['claude-code', { name: 'Bash' }, undefined],
  ['codex', { name: 'recall', namespace: 'mcp__jev' }, 'jev'],
  ['codex', { name: 'mcp__jev__recall', namespace: 'functions' }, 'jev'],
  ['codex', { name: 'spawn_agent', namespace: 'collaboration' }, undefined],
  ['gemini-cli', { name: 'mcp_github_create_issue' }, 'github'],
  ['gemini-cli', { name: 'run_shell_command' }, undefined],
  ['opencode', { name: 'my-docs_search_pages' }, 'my-docs'],
  ['opencode', { name: 'apply_patch' }, undefined],
  ['kilo', { name: 'jev_recall' }, 'jev'],
  ['other', { name: 'get_weather' }, undefined],
])("finds the server in %s's %j", (client, named, server) => expect(serverOf(named, client)).toBe(server));

describe('an audit', () => {
  const tools = [
    tool('Bash', 2000),
    tool('mcp__github__a', 3000),
    tool('mcp__github__b', 3000),
    tool('mcp__sentry__a', 1000),
  ];
  const opening = [prompt('x'.repeat(2000))];
  const first = [request(tools, opening, 1000), { cacheWrite: 4000 }];
  const second = [
    request(tools, [...opening, call('1', 'mcp__sentry__a', '{}'), result('1', 'ok')], 1000),
    { cacheRead: 4000, cacheWrite: 500 },
  ];

  it("shares the provider's count out by size, and prices it as it was cached", () => {
    const { prefix, instructions, groups, isCounted } = audit([first, second]);
    expect([isCounted, prefix.tokens, instructions.tokens]).toEqual([true, 3333, 333]);
    expect(groups).toMatchObject([
      { server: 'github', tools: 2, tokens: 2000, calls: 0 },
      { server: undefined, tools: 1, tokens: 667 },
      { server: 'sentry', tokens: 333, calls: 1 },
    ]);
    // Written once at $20 a million and read once at $1; one day stands for seven.
    expect(groups[0].dollarsPerRequest).toBeCloseTo(0.021, 9);
    expect(groups[0].dollarsPerWeek).toBeCloseTo(0.042 * 7, 9);
    const parts = [instructions, ...groups].reduce((sum, part) => sum + part.dollarsPerWeek, 0);
    expect(parts).toBeCloseTo(prefix.dollarsPerWeek, 9);
  });

  it('goes by the last seven days and today, once it has seen as many', () => {
    const { days, requests, groups } = audit([9, 3, 0].map((ago) => [...first, { at: NOW - ago * DAY }]));
    expect([days, requests]).toEqual([7, 2]);
    expect(groups[0].dollarsPerWeek).toBeCloseTo((0.08 * 7) / 7.5, 9);
  });

  it("shows the main agent's tools, and charges a server only where it was sent", () => {
    const { groups } = audit([
      first,
      [request([tool('Bash', 2000)], opening), { input: 1000 }, { role: 'subagent' }],
    ]);
    expect(groups[0]).toMatchObject({ server: 'github' });
    expect(groups[0].dollarsPerWeek).toBeCloseTo(0.04 * 7, 9);
  });

  it('counts deferred tools apart, whether declared or only named, and charges nothing for them', () => {
    const list =
      'Hello.\n\nThe following deferred tools are now available via ToolSearch. Load them first:\nMonitor\nmcp__linear__a\nmcp__linear__b\n\nmcp__prose__x';
    const offered = [tool('ToolSearch', 1000), tool('mcp__linear__a', 9000, { isDeferred: true })];
    const { groups, prefix } = audit([[request(offered, [instruction(list)]), { input: 300 }]]);
    expect(prefix.tokens).toBe(300);
    expect(groups).toMatchObject([
      { server: undefined, tools: 1, deferredTools: 1 },
      { server: 'linear', tools: 0, deferredTools: 2, tokens: 0, dollarsPerWeek: 0 },
    ]);
  });

  it("finds the tools that Codex describes inside exec, and its scripts' calls to them", () => {
    const inner = '### `mcp__docs__search`\nSearches.\n## Tips on use\nNone.\n\n';
    const description = `Say tools.mcp__ologs__get().\n### \`exec_command\`\nRuns.\n## mcp__docs\n${inner}## web\n### \`web__run\`\n`;
    const blocks = [
      ...opening,
      call('1', 'exec', 'text(await tools.mcp__docs__search({}))'),
      result('1', ''),
    ];
    const { groups } = audit(
      [[request([tool('exec', 500, { description })], blocks), { input: 900 }]],
      'codex',
    );
    expect(groups).toMatchObject([
      { bytes: 500 - inner.length },
      { server: 'docs', bytes: inner.length, calls: 1 },
    ]);
  });

  it('has nothing to say without usage', () => expect(audit([[first[0], {}]])).toBeUndefined());
});

it('bounds the servers in a roster', () => {
  const tools = Array.from({ length: 5000 }, (_, index) => tool(`mcp__${index}__a`, 10));
  const { groups } = rosterOf(request(tools, []), 'claude-code');
  expect([groups.length, groups.at(-1)]).toMatchObject([101, { server: '(others)', tools: 4900 }]);
});
