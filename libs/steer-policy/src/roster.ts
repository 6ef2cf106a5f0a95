import type { Tool } from '@jev/conversation';
import { maskSecrets } from '@jev/jev-client/mask';

/** The tools that may be suggested, by the name that Jev and hints know them by. */
export type Roster = ReadonlyMap<string, Tool>;

/** Names come from MCP servers and skill files. One that could carry an instruction is never repeated. */
export const isPlainName = (name: string): boolean =>
  /^[\p{L}\p{N}_][\p{L}\p{N}_.:-]{0,127}$/u.test(name) && (name.length < 19 || maskSecrets(name) === name);

const qualified = ({ namespace, name }: Tool): string => (namespace ? `${namespace}.${name}` : name);

const suggestible = new WeakMap<Tool, boolean>();

function isSuggestible(tool: Tool): boolean {
  let verdict = suggestible.get(tool);
  if (verdict === undefined)
    suggestible.set(tool, (verdict = !tool.isDeferred && tool.name !== '' && isPlainName(qualified(tool))));
  return verdict;
}

export function rosterOf(tools: readonly Tool[]): Roster {
  const roster = new Map<string, Tool>();
  const namesakes = new Set<Tool>();
  for (const tool of tools) {
    if (!isSuggestible(tool)) continue;
    const first = roster.get(tool.name);
    if (first) namesakes.add(first).add(tool);
    else roster.set(tool.name, tool);
  }
  for (const { name } of namesakes) roster.delete(name);
  for (const tool of namesakes) roster.set(qualified(tool), tool);
  return roster;
}
