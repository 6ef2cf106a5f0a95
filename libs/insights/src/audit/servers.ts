interface Named {
  readonly name: string;
  readonly namespace?: string;
}

/** Claude Code's `mcp__server__tool`, and Codex's name or namespace. A server's name may hold `_`. */
const DOUBLE_UNDERSCORED = /^mcp__(.+?)(?:__|$)/;
const GEMINI_CLI = /^mcp_([^_]+)_/;
const OPENCODE = /^([^_]+)_./;

/** opencode and Kilo put no mark on MCP tools, so their own tools with an `_` must be known. */
const OPENCODE_BUILT_INS = new Set([
  'apply_patch',
  'plan_enter',
  'plan_exit',
  'codebase_search',
  'semantic_search',
  'kilo_local_recall',
  'background_process',
  'board_post',
  'board_read',
  'schedule_wakeup',
  'cancel_wakeup',
  'list_mcp_resources',
  'list_mcp_resource_templates',
  'read_mcp_resource',
]);

/** The MCP server that a tool or a call belongs to. Undefined for the client's own tools. */
export function serverOf({ name, namespace }: Named, client: string): string | undefined {
  const marked = DOUBLE_UNDERSCORED.exec(namespace ?? '') ?? DOUBLE_UNDERSCORED.exec(name);
  if (marked) return marked[1];
  if (client !== 'opencode' && client !== 'kilo') return GEMINI_CLI.exec(name)?.[1];
  return OPENCODE_BUILT_INS.has(name) ? undefined : OPENCODE.exec(name)?.[1];
}

/** Codex can describe MCP tools inside its `exec` tool, each under a heading, for its scripts to call. */
export function toolsWithin(description: string): { name: string; size: number }[] {
  return description.split(/^(?=### `|## \w+$)/m).flatMap((section) => {
    const name = /^### `(mcp__\w+)`/.exec(section)?.[1];
    return name ? { name, size: Buffer.byteLength(section) } : [];
  });
}

export const callsWithin = (script: string): Named[] =>
  Array.from(script.matchAll(/\btools(?:\.|\[["'])(mcp__\w+)/g), (match) => ({ name: match[1]! }));

/** Claude Code sends only the names of the tools that it defers, one to a line. */
export function deferredNamesIn(instruction: string): string[] {
  const list = /^The following deferred tools .{0,500}:\n((?:[\w.-]+(?:\n|$))+)/m.exec(instruction)?.[1];
  return list?.trim().split('\n') ?? [];
}
