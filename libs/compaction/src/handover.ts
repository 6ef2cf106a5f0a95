// How a gateway hands a history to the workers: as a chain of stored texts, each holding what the one
// before it lacks. Results are stored on their own, under the ids that `recall` takes.
import { digest, type Block, type Conversation, type ThreadId } from '@jev/conversation';
import { call, prompt, prose, result } from '@jev/conversation/build';
import { LEAST_RESULT_SIZE } from './pins.ts';

const VERSION = 1;
/** A link ends after the step that takes it past this, so that no one piece of work is long. */
const LINK_BYTES = 256 * 1024;
const ID_LENGTH = 16;

type Entry =
  | { kind: 'prompt' | 'prose'; text: string }
  | { kind: 'call'; id: string; name: string; namespace?: string; text: string }
  | {
      kind: 'result';
      id: string;
      isError: boolean;
      isPlainText: boolean;
      text?: string;
      originalId?: string;
    };

export interface Manifest {
  readonly version: number;
  readonly previous?: string;
  /** The client's name for `recall`, if it offers it. */
  readonly recallTool?: string;
  readonly entries: readonly Entry[];
}

/** Where a history's texts are stored. Ids are derived, so storing twice changes nothing. */
export interface Shelf {
  readonly thread: ThreadId;
  readonly recallTool: string | undefined;
}

/** Only one who has seen the text can work it out. It starts with a letter, so a shell takes it for no flag. */
export const originalIdOf = ({ owner, root }: ThreadId, callId: string, resultDigest: string): string =>
  `r${digest([owner, root, callId, resultDigest].join('\0')).slice(0, ID_LENGTH)}`;

export const manifestIdOf = ({ thread, recallTool }: Shelf, anchor: string): string =>
  `m${digest([VERSION, thread.owner, thread.root, recallTool, anchor].join('\0'))}`;

interface Text {
  readonly id: string;
  readonly text: string;
}

function entryOf(block: Block, textOf: Conversation['textOf'], thread: ThreadId): [Entry?, original?: Text] {
  if (block.kind === 'prompt' || block.kind === 'prose') return [{ kind: block.kind, text: textOf(block) }];
  if (block.kind === 'call') {
    const { kind, id, name, namespace } = block;
    return [{ kind, id, name, namespace, text: textOf(block) }];
  }
  if (block.kind !== 'result') return [];
  const { kind, id, isError, isPlainText } = block;
  const text = textOf(block);
  if (text.length < LEAST_RESULT_SIZE) return [{ kind, id, isError, isPlainText, text }];
  const originalId = originalIdOf(thread, id, digest(text));
  return [
    { kind, id, isError, isPlainText, originalId },
    { id: originalId, text },
  ];
}

/** The texts to store for the steps after `storedStep`, a few at a time. A manifest follows all that it names. */
export function* linksOf(conversation: Conversation, shelf: Shelf, storedStep: number): Generator<Text[]> {
  const { blocks, steps, textOf } = conversation;
  let previous = steps[storedStep] && manifestIdOf(shelf, steps[storedStep].anchor);
  let [entries, texts]: [Entry[], Text[]] = [[], []];
  let [linkBytes, textBytes] = [0, 0];
  for (let step = storedStep + 1; step < steps.length; step++) {
    const { end, anchor } = steps[step]!;
    for (const block of blocks.slice(steps[step - 1]?.end ?? 0, end)) {
      // One step can hold many large results.
      if (textBytes > LINK_BYTES) {
        yield texts;
        [texts, textBytes] = [[], 0];
      }
      const [entry, original] = entryOf(block, textOf, shelf.thread);
      if (entry) entries.push(entry);
      if (original) texts.push(original);
      linkBytes += block.size;
      textBytes += original ? block.size : 0;
    }
    if (linkBytes < LINK_BYTES && step < steps.length - 1) continue;
    const manifest: Manifest = { version: VERSION, previous, recallTool: shelf.recallTool, entries };
    previous = manifestIdOf(shelf, anchor);
    yield [...texts, { id: previous, text: JSON.stringify(manifest) }];
    [entries, texts, linkBytes, textBytes] = [[], [], 0, 0];
  }
}

export function readManifest(text: string): Manifest {
  const manifest: Manifest = JSON.parse(text);
  if (manifest.version !== VERSION)
    throw new Error(`A gateway stored a history in format ${manifest.version}, not ${VERSION}`);
  return manifest;
}

export const originalIdsIn = ({ entries }: Manifest): string[] =>
  entries.flatMap((entry) => (entry.kind === 'result' && entry.originalId) || []);

/** `originals` are the texts of `originalIdsIn(manifest)`, in that order. */
export function blocksIn({ entries }: Manifest, originals: readonly string[]): Block[] {
  let next = 0;
  return entries.map((entry) => {
    if (entry.kind === 'call')
      return Object.assign(call(entry.id, entry.name, entry.text), { namespace: entry.namespace });
    if (entry.kind !== 'result') return { prompt, prose }[entry.kind](entry.text);
    const made = result(entry.id, entry.text ?? originals[next++]!, entry.isError);
    return Object.assign(made, { isPlainText: entry.isPlainText });
  });
}
