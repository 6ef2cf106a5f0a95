import { nextStep, type Block, type Step, type Tool } from '@jev/conversation';
import type { Pacer } from '@jev/timing';
import type { Entry, RequestReader } from '../format.ts';
import type { JsonDocument } from '../json/document.ts';
import type { Json } from '../json/json.ts';
import { NotUnderstood, type JsonNode } from '../json/node.ts';
import { LONGEST_TEXT, SOURCE, type SourcedBlock } from './blocks.ts';

/** What one top-level field holds. The lists are flat; `ends` tells how far each entry reaches in them. */
export interface Contents {
  readonly node: JsonNode;
  readonly items: readonly JsonNode[];
  readonly ends: readonly {
    blocks: number;
    tools: number;
    marked: number;
    hidden: readonly Entry['hides'][];
  }[];
  readonly blocks: readonly SourcedBlock[];
  readonly tools: readonly Tool[];
  /** The indexes of the blocks that carry a breakpoint. */
  readonly marked: readonly number[];
}

const NOTHING = { blocks: 0, tools: 0, marked: 0, hidden: [] };

/** Reads a field's entries, taking over from `earlier` those whose nodes it shares. */
export async function readContents(
  field: string,
  value: Json,
  readEntry: RequestReader['readEntry'],
  pacer: Pacer,
  earlier?: Contents,
): Promise<Contents & { sharedBlocks: number }> {
  if (earlier?.node === value.node) return { ...earlier, sharedBlocks: earlier.blocks.length };
  const items = value.isArray ? value.node.children! : value.exists ? [value.node] : [];
  // Nodes are shared only as a prefix, so the last shared one vouches for all before it.
  const ends =
    earlier?.ends.slice(0, earlier.items.findLastIndex((item, index) => item === items[index]) + 1) ?? [];
  const shared = ends.at(-1) ?? NOTHING;
  const blocks = earlier?.blocks.slice(0, shared.blocks) ?? [];
  const tools = earlier?.tools.slice(0, shared.tools) ?? [];
  const marked = earlier?.marked.slice(0, shared.marked) ?? [];
  let hidden: readonly Entry['hides'][] = shared.hidden;

  for (let index = ends.length; index < items.length; index++) {
    const entry = readEntry(value.at(items[index]!), index, value);
    for (const block of entry.blocks) {
      const source = Object.assign(block[SOURCE], { field, entry: index });
      if (source.breakpoint) marked.push(blocks.length);
      blocks.push(block);
    }
    for (const tool of entry.tools ?? []) tools.push(tool);
    if (entry.hides && !hidden.includes(entry.hides)) hidden = [...hidden, entry.hides];
    ends.push({ blocks: blocks.length, tools: tools.length, marked: marked.length, hidden });
    if (pacer.isDue) await pacer.pause();
  }
  return { node: value.node, items, ends, blocks, tools, marked, sharedBlocks: shared.blocks };
}

export function textIn(document: JsonDocument, block: Block): string {
  const { field, texts } = (block as SourcedBlock)[SOURCE];
  const parts = texts.map((text) => document.field(field).at(text).excerpt(LONGEST_TEXT));
  return parts
    .map((part, index) => (index === parts.length - 1 || part.endsWith('\n') ? part : `${part}\n`))
    .join('');
}

/** Keeps the earlier steps that lie, with their whole replies, among the shared blocks. */
export async function readSteps(
  document: JsonDocument,
  { blocks, sharedBlocks }: { blocks: readonly Block[]; sharedBlocks: number },
  pacer: Pacer,
  earlier: readonly Step[] = [],
): Promise<Step[]> {
  if (!blocks.length) throw new NotUnderstood('The history is empty');
  const textOf = (block: Block) => textIn(document, block);
  const steps = earlier.slice(
    0,
    Math.max(
      0,
      earlier.findLastIndex((step) => step.end <= sharedBlocks && step.reply),
    ),
  );
  do {
    if (pacer.isDue) await pacer.pause();
    steps.push(nextStep(blocks, textOf, steps.at(-1)));
  } while (steps.at(-1)!.reply);
  return steps;
}
