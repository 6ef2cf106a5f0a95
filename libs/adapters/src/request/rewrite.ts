import {
  digest,
  type Breakpoint,
  type Changes,
  type Conversation,
  type Overrides,
  type PlacedEdit,
  type Stub,
  type Tool,
} from '@jev/conversation';
import type { Rewritten } from '../adapter.ts';
import type { Draft, RequestView, RequestWriter } from '../format.ts';
import { Patch } from '../json/patch.ts';
import { SOURCE, type SourcedBlock } from './blocks.ts';
import {
  boundaryOf,
  conditionsAt,
  isWorthRenewing,
  stillHolds,
  type Boundary,
  type Rendered,
} from './rendered.ts';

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

type OpenDraft = ReturnType<typeof draftOf>;

/** Each edit touches only what its own request had. */
function applyEdits(
  writer: RequestWriter,
  draft: OpenDraft,
  conversation: Conversation,
  edits: readonly PlacedEdit[],
  keepsUnbound: boolean,
): void {
  const stubs = new Map<string, { stub: Stub; before: number }>();
  const marks = new Set<string>();
  let allThinkingBefore = 0;
  for (const { step, edit } of edits) {
    const { end } = conversation.steps[step]!;
    if (edit.kind === 'hint') writer.addHint(draft, end, edit.text);
    else if (edit.kind === 'stubs')
      for (const stub of edit.stubs) stubs.set(stub.callId, { stub, before: end });
    else if (edit.kind === 'remove_thinking') for (const mark of edit.marks) marks.add(mark);
    else if (!keepsUnbound) allThinkingBefore = end;
  }
  if (!stubs.size && !marks.size && !allThinkingBefore) return;

  const thinking = new Set<SourcedBlock>();
  draft.blocks.forEach((block, index) => {
    if (block.kind === 'thinking' && (index < allThinkingBefore || marks.has(block.mark)))
      thinking.add(block);
    const cut = block.kind === 'result' && block.isPlainText && stubs.get(block.id);
    if (!cut || index >= cut.before) return;
    if ((block[SOURCE].digest ??= digest(conversation.textOf(block))) !== cut.stub.digest) return;
    draft.stubbed.add(block);
    writer.stub(draft, block, encode(cut.stub));
  });
  if (thinking.size) writer.removeThinking?.(draft, thinking);
}

/** History blocks before `from` have been rendered already. */
function applyOverrides(
  writer: RequestWriter,
  draft: Draft,
  conversation: Conversation,
  overrides: Overrides,
  from: number,
): void {
  const { toolChoice, model, breakpoints } = overrides;
  if (toolChoice) {
    const isChosen = (tool: Tool) =>
      tool.isForceable && toolChoice !== 'none' && tool.name === toolChoice.force;
    writer.chooseTool(draft, toolChoice, conversation.tools.find(isChosen));
  }
  if (model) writer.setModel(draft, model);
  if (!breakpoints) return;

  const isOpen = ({ part, block }: Breakpoint) => part === 'preamble' || block >= from;
  const blockAt = ({ part, block }: Breakpoint) =>
    (part === 'preamble' ? conversation.preamble : conversation.blocks)[block] as SourcedBlock;
  const marked = conversation.breakpoints
    .filter(isOpen)
    .map(blockAt)
    .filter((block) => block[SOURCE].breakpoint);
  const wanted = new Map(breakpoints.filter(isOpen).map((each) => [blockAt(each), each.lifetime]));
  writer.setBreakpoints?.(draft, wanted, marked);
}

/** The body's bytes from the start of the history to a boundary. */
function rangeTo(draft: Draft, { block }: Boundary): [start: number, end: number] {
  const { origin, node } = draft.entryOf(block);
  return [origin, origin + node.start];
}

export function rewrite(
  writer: RequestWriter,
  request: RequestView & { readonly conversation: Conversation },
  changes: Changes,
  earlier: Rendered | undefined,
): Rewritten & { rendered: Rendered | undefined } {
  const { conversation, document } = request;
  const draft = draftOf(request);
  const isRecovering = changes.edits.some(({ edit }) => edit.kind === 'drop_unbound_thinking');
  const keepsUnbound = !isRecovering || (writer.dropUnboundThinking?.(draft) ?? true);
  const settings = `${keepsUnbound} ${writer.hintSettings?.(draft)}`;

  const reused = earlier && stillHolds(earlier, conversation, changes, settings) ? earlier : undefined;
  if (reused) draft.patch.replaceRange(...rangeTo(draft, reused), reused.bytes);
  applyEdits(writer, draft, conversation, changes.edits.slice(reused?.edits.length), keepsUnbound);
  applyOverrides(writer, draft, conversation, changes, reused?.index ?? 0);
  const body = draft.patch.apply(document.root.bytes);

  const boundary = isWorthRenewing(reused, conversation) && boundaryOf(conversation, changes);
  const rendered = boundary
    ? {
        conditions: conditionsAt(boundary, changes, settings),
        bytes: Buffer.from(body.subarray(...rangeTo(draft, boundary).map((at) => draft.patch.placeOf(at)))),
        ...boundary,
      }
    : reused;
  return { body, path: draft.path, headers: draft.headers, rendered };
}
