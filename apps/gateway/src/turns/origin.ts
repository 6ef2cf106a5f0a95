import type { IncomingHttpHeaders } from 'node:http';
import type { Client, Origin } from '../ports/index.ts';

const CLIENT_NAMES: readonly [Client, RegExp][] = [
  ['claude-code', /^claude-cli/],
  ['codex', /^codex/i],
  ['kilo', /kilo/i],
  ['opencode', /^opencode/],
  ['gemini-cli', /^GeminiCLI/],
];

/** The first of these headers that is set. Ids end up in logs and keys, so they are kept short. */
function firstOf(headers: IncomingHttpHeaders, ...names: string[]): string | undefined {
  const name = names.find((each) => headers[each]);
  return name && String(headers[name]).slice(0, 128);
}

export const isSubscription = (headers: IncomingHttpHeaders): boolean =>
  'chatgpt-account-id' in headers ||
  (headers.authorization !== undefined &&
    (headers.authorization.includes('sk-ant-oat') || String(headers['anthropic-beta']).includes('oauth-')));

/** Tells a subagent from its parent, which `Origin.session` does not. */
export const agentIdOf = (headers: IncomingHttpHeaders): string | undefined =>
  firstOf(
    headers,
    'x-claude-code-agent-id',
    'x-claude-code-session-id',
    'thread-id',
    'x-session-id',
    'session-id',
  );

export function originOf(headers: IncomingHttpHeaders, fallbackSession: string): Origin {
  const agent = headers['user-agent'] ?? '';
  return {
    client: CLIENT_NAMES.find(([, name]) => name.test(agent))?.[0] ?? 'other',
    session:
      firstOf(headers, 'x-claude-code-session-id', 'x-parent-session-id', 'session-id', 'x-session-id') ??
      fallbackSession,
    isSubagent:
      firstOf(headers, 'x-claude-code-agent-id', 'x-openai-subagent', 'x-parent-session-id') !== undefined,
    isSubscription: isSubscription(headers),
  };
}
