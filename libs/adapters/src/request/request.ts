import type { Breakpoint, Changes, Conversation } from '@jev/conversation';
import { Pacer } from '@jev/timing';
import type { CallReply, Envelope, ParsedRequest, Rewritten } from '../adapter.ts';
import type { Format, RequestView, Traits } from '../format.ts';
import { scanDocument, type JsonDocument } from '../json/document.ts';
import { NotUnderstood } from '../json/node.ts';
import { SOURCE, type SourcedBlock } from './blocks.ts';
import { readContents, readSteps, type Contents } from './contents.ts';
import type { Rendered } from './rendered.ts';
import { rewrite } from './rewrite.ts';
import { Texts } from './texts.ts';

/** About what each takes on the heap. */
const BYTES_PER_NODE = 150;
const BYTES_PER_BLOCK = 500;

const MOST_BYTES_KEPT_AS_TEXT = 256 * 1024;

function breakpointsOf(preamble: readonly SourcedBlock[], history: Contents, traits: Traits): Breakpoint[] {
  const breakpoints: Breakpoint[] = [];
  const collect = (part: Breakpoint['part'], { [SOURCE]: { breakpoint } }: SourcedBlock, block: number) =>
    breakpoint && breakpoints.push({ part, block, lifetime: breakpoint.lifetime });
  preamble.forEach((each, block) => collect('preamble', each, block));
  for (const block of history.marked) collect('history', history.blocks[block]!, block);
  const last = history.blocks.length - 1;
  if (traits.automaticBreakpoint && history.marked.at(-1) !== last) {
    breakpoints.push({ part: 'history', block: last, lifetime: traits.automaticBreakpoint });
  }
  return breakpoints;
}

export class Request implements ParsedRequest, RequestView {
  static async read(format: Format, body: Buffer, envelope: Envelope, previous?: Request): Promise<Request> {
    const { historyField, preambleFields, readEntry, readTraits } = format.reader;
    const pacer = new Pacer();
    const document = await scanDocument(body, pacer, previous?.document);
    const fields = new Map<string, Contents>();
    const read = async (field: string, readOne: typeof readEntry) => {
      const contents = await readContents(
        field,
        document.field(field),
        readOne,
        pacer,
        previous?.fields.get(field),
      );
      fields.set(field, contents);
      return contents;
    };

    let preamble: SourcedBlock[] = [];
    for (const [field, readOne] of Object.entries(preambleFields))
      preamble = preamble.concat((await read(field, readOne)).blocks);
    const history = await read(historyField, readEntry);
    const traits = readTraits({ document, envelope, blocks: history.blocks });
    const hidden = history.ends.at(-1)?.hidden ?? [];
    const texts = new Texts(document);
    const conversation: Conversation = {
      format: format.name,
      model: traits.model,
      purpose: traits.purpose,
      toolChoice: traits.toolChoice,
      isThinking: traits.isThinking,
      acceptsHint: traits.acceptsHint,
      hasHiddenHistory: traits.hasHiddenHistory || hidden.includes('history'),
      hasHiddenTask: hidden.includes('task'),
      tools: ([] as Conversation['tools']).concat(...[...fields.values()].map(({ tools }) => tools)),
      preamble: preamble as Conversation['preamble'],
      blocks: history.blocks,
      steps: await readSteps(document, history, pacer, previous?.conversation.steps),
      breakpoints: breakpointsOf(preamble, history, traits),
      textOf: texts.of,
    };
    return new Request(format, document, envelope, fields, texts, conversation, previous?.rendered);
  }

  private constructor(
    readonly format: Format,
    readonly document: JsonDocument,
    readonly envelope: Envelope,
    private readonly fields: ReadonlyMap<string, Contents>,
    private readonly texts: Texts,
    readonly conversation: Conversation,
    private rendered: Rendered | undefined,
  ) {}

  get blocks(): readonly SourcedBlock[] {
    return this.conversation.blocks as readonly SourcedBlock[];
  }

  get weight(): number {
    const { bytes, node } = this.document.root;
    const descriptions = this.conversation.tools.reduce(
      (sum, { description }) => sum + description.length,
      0,
    );
    return (
      bytes.buffer.byteLength +
      (this.rendered?.bytes.length ?? 0) +
      descriptions +
      node.count * BYTES_PER_NODE +
      this.blocks.length * BYTES_PER_BLOCK
    );
  }

  leanOn(later: ParsedRequest): boolean {
    if (!(later instanceof Request)) return false;
    const unshared = [...this.fields].flatMap(([field, { blocks }]) => {
      const theirs = later.fields.get(field)?.blocks;
      return blocks.slice(blocks.findLastIndex((block, index) => block === theirs?.[index]) + 1);
    });
    if (unshared.reduce((bytes, { size }) => bytes + size, 0) >= MOST_BYTES_KEPT_AS_TEXT) return false;
    try {
      this.texts.leanOn(later.texts, unshared);
      return true;
    } catch (error) {
      // A text is decoded only on use, and a bad one here is no fault of the later request.
      if (error instanceof NotUnderstood) return false;
      throw error;
    }
  }

  rewrite(changes: Changes): Rewritten {
    const { body, path, headers, rendered } = rewrite(this.format.writer, this, changes, this.rendered);
    this.rendered = rendered;
    return { body, path, headers };
  }

  replyWithCall(tool: string, input: Readonly<Record<string, unknown>>): CallReply {
    return this.format.replies.writeCall(this, this.conversation.model, tool, input);
  }
}
