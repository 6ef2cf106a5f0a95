import {
  blocksIn,
  originalIdOf,
  originalIdsIn,
  Proposer,
  type Contents,
  type Manifest,
  type Verdict,
} from '@jev/compaction';
import type { Block, Candidate, ThreadId } from '@jev/conversation';
import { textOf } from '@jev/conversation/build';
import type { Cursor, Ledger } from '@jev/ledger';
import { inSlices } from './in-slices.ts';

/** The ledger decodes all the texts of one read in one go. */
const TEXTS_PER_READ = 32;

/** What a worker has read of one history. It is only a cache: any worker can build it again from the ledger. */
export class Dossier {
  readonly proposer: Proposer;
  /** By the pair's label. */
  readonly verdicts = new Map<string, Verdict>();
  /** What the thread's log holds already, by call id. */
  readonly proposed = new Map<string, Candidate>();
  readonly stubbed = new Set<string>();
  readonly #blocks: Block[] = [];
  readonly contents: Contents = { blocks: this.#blocks, textOf };
  bytes = 1;
  #cursor: Cursor | undefined;

  constructor(
    private readonly ledger: Ledger,
    private readonly thread: ThreadId,
    protectedTools: readonly string[],
  ) {
    this.proposer = new Proposer(protectedTools);
  }

  /** False if a text is gone. */
  async readLink(manifest: Manifest): Promise<boolean> {
    const ids = originalIdsIn(manifest);
    const originals: (string | undefined)[] = [];
    for (let from = 0; from < ids.length; from += TEXTS_PER_READ)
      originals.push(
        ...(await this.ledger.getTexts(this.thread.owner, ids.slice(from, from + TEXTS_PER_READ))),
      );
    if (!originals.every((text) => text !== undefined)) return false;
    for (const block of blocksIn(manifest, originals)) {
      this.#blocks.push(block);
      this.bytes += block.size;
    }
    const { recallTool: tool } = manifest;
    const idOf = (callId: string, resultDigest: string) => originalIdOf(this.thread, callId, resultDigest);
    await inSlices(this.proposer.read(this.contents, tool === undefined ? tool : { tool, idOf }));
    return true;
  }

  async readLog(): Promise<void> {
    const { entries, cursor, restarted } = await this.ledger.read(this.thread, this.#cursor);
    this.#cursor = cursor;
    if (restarted) for (const known of [this.proposed, this.stubbed]) known.clear();
    for (const record of entries) {
      if (record.type === 'proposal')
        for (const candidate of record.candidates) this.proposed.set(candidate.stub.callId, candidate);
      if (record.type !== 'attempt') continue;
      for (const edit of record.edits)
        if (edit.kind === 'stubs') for (const { callId } of edit.stubs) this.stubbed.add(callId);
    }
  }
}
