import { digest, type Conversation, type Tool } from '@jev/conversation';
import { deferredNamesIn, serverOf, toolsWithin } from './servers.ts';

/** The tools of one MCP server or, without a `server`, the client's own. */
export interface ToolGroup {
  readonly server?: string;
  tools: number;
  bytes: number;
  /** Declared, but neither shown to the model nor billed until it searches for them. */
  deferredTools: number;
  deferredBytes: number;
}

export interface Roster {
  readonly id: string;
  readonly groups: readonly ToolGroup[];
}

const MOST_SERVERS = 100;
export const LONGEST_NAME = 100;

export const runsScripts = ({ name }: { name: string }): boolean => name === 'exec';

type Part = Pick<Tool, 'name' | 'namespace' | 'size' | 'isDeferred'>;

function* partsOf(tool: Tool): Iterable<Part> {
  let size = tool.size;
  for (const inner of runsScripts(tool) ? toolsWithin(tool.description) : []) {
    size -= inner.size;
    yield { ...inner, isDeferred: tool.isDeferred };
  }
  yield { name: tool.name, namespace: tool.namespace, isDeferred: tool.isDeferred, size };
}

function undeclaredTools({ tools, blocks, steps, textOf }: Conversation): Part[] {
  const declared = new Set(tools.map((tool) => tool.name));
  if (!declared.has('ToolSearch')) return [];
  return blocks
    .slice(0, steps[0]!.end)
    .flatMap((block) => (block.kind === 'instruction' ? deferredNamesIn(textOf(block)) : []))
    .flatMap((name) => (declared.has(name) ? [] : { name, size: 0, isDeferred: true }));
}

export function rosterOf(conversation: Conversation, client: string): Roster {
  const declared = conversation.tools.flatMap((tool) => [...partsOf(tool)]);
  const byServer = new Map<string | undefined, ToolGroup>();
  for (const tool of [...declared, ...undeclaredTools(conversation)]) {
    const named = serverOf(tool, client)?.slice(0, LONGEST_NAME);
    const server = named && !byServer.has(named) && byServer.size >= MOST_SERVERS ? '(others)' : named;
    const group = byServer.get(server) ?? { server, tools: 0, bytes: 0, deferredTools: 0, deferredBytes: 0 };
    byServer.set(server, group);
    group[tool.isDeferred ? 'deferredTools' : 'tools']++;
    group[tool.isDeferred ? 'deferredBytes' : 'bytes'] += tool.size;
  }
  const groups = [...byServer.values()];
  return { id: digest(JSON.stringify(groups)), groups };
}
