import {
  contextTokens,
  NO_USAGE,
  type Block,
  type Conversation,
  type Tool,
  type Usage,
} from '@jev/conversation';
import { dollarsFor, type ModelSpec } from '@jev/economics';
import { LONGEST_NAME, rosterOf, runsScripts, type Roster } from './roster.ts';
import { callsWithin, serverOf } from './servers.ts';

/** What a request carries before the user's first word. */
export interface Prefix {
  readonly rosterId: string;
  /** Left out where an earlier entry of the same user turn had it. */
  readonly roster?: Roster;
  /** Loaded tools and instructions. */
  readonly bytes: number;
  /** What a token of it cost, given how much was cached. */
  readonly tokenDollars: number;
  /** From the provider's count, where the request was little else than prefix. */
  readonly tokensPerByte?: number;
  /** The MCP servers that the previous reply called. */
  readonly called: readonly string[];
}

export const USUAL_TOKENS_PER_BYTE = 0.25;

const sizeOf = (parts: readonly { size: number }[]): number =>
  parts.reduce((sum, part) => sum + part.size, 0);

const rosters = new WeakMap<Tool, { tools: readonly Tool[]; roster: Roster }>();

function knownRoster(tools: readonly Tool[]): Roster | undefined {
  const known = tools[0] && rosters.get(tools[0]);
  const isSame = known?.tools.length === tools.length && known.tools.every((tool, at) => tool === tools[at]);
  return isSame ? known.roster : undefined;
}

/** The prefix comes first, so it is the first to be read from the cache, then the first to be written. */
function tokenDollars(tokens: number, usage: Usage, model: ModelSpec): number {
  const share = { ...NO_USAGE };
  let left = tokens;
  for (const kind of ['cacheRead', 'cacheWriteLong', 'cacheWrite', 'input'] as const)
    left -= share[kind] = Math.min(left, usage[kind]);
  const step = model.priceStep;
  const factor = step && contextTokens(usage) > step.aboveTokens ? step.inputFactor : 1;
  return (factor * dollarsFor(share, { ...model, priceStep: undefined })) / contextTokens(share);
}

function serversCalled({ blocks, steps, textOf }: Conversation, client: string): string[] {
  const servers = new Set<string>();
  for (const block of blocks.slice(steps.at(-2)?.end ?? blocks.length)) {
    if (block.kind !== 'call') continue;
    for (const call of runsScripts(block) ? callsWithin(textOf(block)) : [block]) {
      const server = serverOf(call, client);
      if (server) servers.add(server.slice(0, LONGEST_NAME));
    }
  }
  return [...servers];
}

/** Images and the like take tokens that no size accounts for. */
const isText = (block: Block): boolean => block.kind === 'instruction' || block.kind === 'prompt';

/** Undefined for a request whose input the provider did not count. */
export function prefixOf(
  conversation: Conversation,
  client: string,
  usage: Usage,
  model: ModelSpec,
): Prefix | undefined {
  const { tools, preamble, blocks, steps } = conversation;
  const known = knownRoster(tools);
  const roster = known ?? rosterOf(conversation, client);
  if (!known && tools[0]) rosters.set(tools[0], { tools, roster });

  const opening = blocks.slice(0, steps[0]!.end);
  const deferred = roster.groups.reduce((sum, group) => sum + group.deferredBytes, 0);
  const instructions = sizeOf(opening.filter((block) => block.kind === 'instruction'));
  const bytes = sizeOf(preamble) + instructions - deferred;
  if (bytes <= 0 || !contextTokens(usage)) return undefined;

  const isCountable = steps.length === 1 && !conversation.hasHiddenHistory && opening.every(isText);
  const tokensPerByte = isCountable
    ? contextTokens(usage) / (bytes - instructions + sizeOf(opening))
    : undefined;
  return {
    rosterId: roster.id,
    roster: known && !steps.at(-1)!.hasPrompt ? undefined : roster,
    bytes,
    tokenDollars: tokenDollars(bytes * (tokensPerByte ?? USUAL_TOKENS_PER_BYTE), usage, model),
    tokensPerByte,
    called: serversCalled(conversation, client),
  };
}
