import { setImmediate } from 'node:timers/promises';
import {
  blocksIn,
  originalIdOf,
  originalIdsIn,
  Proposer,
  type Appraisal,
  type Manifest,
  type Verdict,
} from '@jev/compaction';
import type { Candidate, Conversation, ThreadId } from '@jev/conversation';
import { conversationOf } from '@jev/conversation/build';
import type { Cursor, Ledger } from '@jev/ledger';

/** The worker reads only blocks, which are alike in every format. */
const TRAITS = { format: 'messages', model: '' } as const;

/** What a worker has read of one history. It is only a cache: any worker can build it again from the ledger. */
export class Dossier {
  readonly proposer: Proposer;
  /** By the pair's label. */
  readonly verdicts = new Map<string, Verdict>();
  /** What the thread's log holds already, by call id. */
  readonly proposed = new Map<string, Candidate>();
  readonly stubbed = new Set<string>();
  conversation: Conversation = conversationOf([], TRAITS);
  appraisals: readonly Appraisal[] = [];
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
    const originals = await this.ledger.getTexts(this.thread.owner, originalIdsIn(manifest));
    if (!originals.every((text) => text !== undefined)) return false;
    const added = blocksIn(manifest, originals);
    this.bytes += added.reduce((bytes, { size }) => bytes + size, 0);
    this.conversation = conversationOf([...this.conversation.blocks, ...added], TRAITS, this.conversation);
    const { recallTool: tool } = manifest;
    const idOf = (callId: string, resultDigest: string) => originalIdOf(this.thread, callId, resultDigest);
    this.appraisals = this.proposer.appraise(this.conversation, tool === undefined ? tool : { tool, idOf });
    // Embedded, the gateway's streams share this thread.
    await setImmediate();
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
