import { isRepeatableRead, writeNote, writeStub, type WayBack } from '@jev/compaction';
import { digest } from '@jev/conversation';
import { resolveOptions } from './options.ts';
import type { Reading, Subject } from './reading.ts';
import type { CallDecision, CompactOptions, Message, Original } from './types.ts';

function wayBackTo({ id }: Original, isRepeatable: boolean, { wayBack }: CompactOptions): WayBack {
  if (wayBack) return { kind: 'told', sentence: wayBack(id).replace(/\s+/g, ' ') };
  if (isRepeatable) return { kind: 'repeat' };
  return { kind: 'told', sentence: `Repeat the call only if that is safe, or ask for original "${id}"` };
}

function oneLine({ appraisal: { summary } }: Subject, way: WayBack): string {
  const cause = summary.hasFailed && summary.lines.join(' … ');
  if (!cause || way.kind !== 'told') return writeNote(summary, way);
  return writeNote(summary, { kind: 'told', sentence: `It said: ${cause} … ${way.sentence}` });
}

function headedStub({ appraisal }: Subject, way: WayBack, text: string, headChars: number): string {
  const head = text.slice(0, headChars).replace(/[\uD800-\uDBFF]$/, '');
  return `${head && `${head}\n`}${writeStub(appraisal.summary, way)}`;
}

/** The message itself, if none of its results has a stub. */
function withStubs(message: Message, stubs: ReadonlyMap<string, string>): Message {
  const stubbed = <Part extends { tool_use_id: string; text?: string }>(parts: Part[]): Part[] => {
    const hasStub = (part: Part) => part.text !== undefined && stubs.has(part.tool_use_id);
    if (!parts.some(hasStub)) return parts;
    return parts.map((part) => (hasStub(part) ? { ...part, text: stubs.get(part.tool_use_id) } : part));
  };
  const toolUses = stubbed(message.toolUses);
  const toolResults = message.toolResults && stubbed(message.toolResults);
  if (toolUses === message.toolUses && toolResults === message.toolResults) return message;
  // Claude Code would restore the original of a message that kept its handle.
  const { handle: _, ...rest } = message as Message & { handle?: unknown };
  return { ...rest, toolUses, ...(toolResults && { toolResults }) };
}

/** Carries out the decisions, except where the stub would be no shorter than its result. */
export function apply(
  messages: readonly Message[],
  { conversation: { textOf }, subjects }: Reading,
  decisions: readonly CallDecision[],
  options: CompactOptions,
): { messages: Message[]; originals: Original[] } {
  const { truncateHeadChars } = resolveOptions(options);
  const actions = new Map(decisions.map(({ id, action }) => [id, action]));
  const stubs = new Map<string, string>();
  const originals: Original[] = [];
  for (const subject of subjects) {
    const { pair, summary } = subject.appraisal;
    const action = actions.get(pair.label) ?? 'keep';
    if (action === 'keep') continue;
    const [tool_use_id, text] = [pair.call.id, textOf(pair.result)];
    const original = { id: `r${digest(`${tool_use_id}\0${text}`)}`, tool_use_id, text };
    const way = wayBackTo(
      original,
      !summary.hasFailed && isRepeatableRead(pair.call, textOf(pair.call)),
      options,
    );
    const stub =
      action === 'drop_call' ? oneLine(subject, way) : headedStub(subject, way, text, truncateHeadChars);
    if (stub.length >= text.length) continue;
    stubs.set(tool_use_id, stub);
    originals.push(original);
  }
  return { messages: messages.map((message) => withStubs(message, stubs)), originals };
}
