import { digest, type Breakpoint, type Changes, type Conversation, type Stub } from '@jev/conversation';
import type { Rewritten } from '../adapter.ts';
import type { Draft, RequestView, RequestWriter } from '../format.ts';
import { Patch } from '../json/patch.ts';
import { SOURCE, type SourcedBlock } from './blocks.ts';

const encodedStubs = new WeakMap<Stub, Buffer>();

function encode(stub: Stub): Buffer {
  let encoded = encodedStubs.get(stub);
  if (!encoded) encodedStubs.set(stub, (encoded = Buffer.from(JSON.stringify(stub.text.toWellFormed()))));
  return encoded;
}

function draftOf({ document, envelope, blocks }: RequestView) {
  return {
    document,
    envelope,
    blocks,
    patch: new Patch(),
    headers: {},
    path: envelope.path,
    stubbed: new Set<SourcedBlock>(),
    valueOf: ({ [SOURCE]: { field, node } }) => document.field(field).at(node),
    entryOf: ({ [SOURCE]: { field, entry } }) => document.field(field).item(entry),
  } satisfies Draft;
}

/** Edits that reach back into the history. Each touches only what its own request had. */
interface Cuts {
  readonly stubs: Map<string, { stub: Stub; before: number }>;
  readonly thinking: Set<string>;
  allThinkingBefore: number;
}

function applyCuts(
  writer: RequestWriter,
  draft: ReturnType<typeof draftOf>,
  conversation: Conversation,
  cuts: Cuts,
): void {
  const thinking = new Set<SourcedBlock>();
  draft.blocks.forEach((block, index) => {
    if (block.kind === 'thinking' && (index < cuts.allThinkingBefore || cuts.thinking.has(block.mark)))
      thinking.add(block);
    const cut = block.kind === 'result' && block.isPlainText && cuts.stubs.get(block.id);
    if (!cut || index >= cut.before) return;
    if ((block[SOURCE].digest ??= digest(conversation.textOf(block))) !== cut.stub.digest) return;
    draft.stubbed.add(block);
    writer.stub(draft, block, encode(cut.stub));
  });
  if (thinking.size) writer.removeThinking?.(draft, thinking);
}

function applyBreakpoints(
  writer: RequestWriter,
  draft: Draft,
  conversation: Conversation,
  wanted: readonly Breakpoint[],
): void {
  const blockAt = ({ part, block }: Breakpoint) =>
    (part === 'preamble' ? conversation.preamble : conversation.blocks)[block] as SourcedBlock;
  const marked = conversation.breakpoints.map(blockAt).filter((block) => block[SOURCE].breakpoint);
  writer.setBreakpoints?.(draft, new Map(wanted.map((each) => [blockAt(each), each.lifetime])), marked);
}

export function rewrite(
  writer: RequestWriter,
  request: RequestView,
  conversation: Conversation,
  changes: Changes,
): Rewritten {
  const draft = draftOf(request);
  const cuts: Cuts = { stubs: new Map(), thinking: new Set(), allThinkingBefore: 0 };
  let recoveredAt = 0;
  for (const { step, edit } of changes.edits) {
    const { end } = conversation.steps[step]!;
    if (edit.kind === 'hint') writer.addHint(draft, end, edit.text);
    else if (edit.kind === 'stubs')
      for (const stub of edit.stubs) cuts.stubs.set(stub.callId, { stub, before: end });
    else if (edit.kind === 'remove_thinking') for (const mark of edit.marks) cuts.thinking.add(mark);
    else recoveredAt = end;
  }
  if (recoveredAt && writer.dropUnboundThinking?.(draft) === false) cuts.allThinkingBefore = recoveredAt;
  if (cuts.stubs.size || cuts.thinking.size || cuts.allThinkingBefore)
    applyCuts(writer, draft, conversation, cuts);

  const { toolChoice, model, breakpoints } = changes;
  if (toolChoice) {
    const tool = conversation.tools.find(
      (each) => each.isForceable && toolChoice !== 'none' && each.name === toolChoice.force,
    );
    writer.chooseTool(draft, toolChoice, tool);
  }
  if (model) writer.setModel(draft, model);
  if (breakpoints) applyBreakpoints(writer, draft, conversation, breakpoints);
  return { body: draft.patch.apply(request.document.root.bytes), path: draft.path, headers: draft.headers };
}
