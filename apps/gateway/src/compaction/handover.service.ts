import { isWorthProposing, linksOf, manifestIdOf, recallToolOf, type Shelf } from '@jev/compaction';
import { digest, type Block } from '@jev/conversation';
import { Ledger } from '@jev/ledger';
import { JobQueue } from '@jev/queue';
import { Logger } from '@jev/telemetry';
import { Injectable } from '@nestjs/common';
import type { Turn } from '../ports/index.ts';

const FIRST_PROBE = 4;

/** Stores what a compaction worker needs of a history, and submits the job. No request waits for it. */
@Injectable()
export class HandoverService {
  private readonly handed = new WeakSet<Block>();

  constructor(
    private readonly ledger: Ledger,
    private readonly queue: JobQueue,
    private readonly logger: Logger,
  ) {}

  offer(turn: Turn): void {
    const { blocks } = turn.conversation;
    const isCovered = (block: Block) =>
      this.handed.has(block) || (block.kind === 'result' && turn.history.candidates.has(block.id));
    if (!isWorthProposing(blocks.slice(blocks.findLastIndex(isCovered) + 1))) return;
    const newest = blocks.findLast(({ kind }) => kind === 'result')!;
    this.handed.add(newest);
    this.handOver(turn).catch((error: unknown) => {
      this.handed.delete(newest);
      this.logger.debug({ error }, 'No compaction job was submitted');
    });
  }

  private async handOver(turn: Turn): Promise<void> {
    const { conversation, thread, switches } = turn;
    const shelf = { thread, recallTool: recallToolOf(conversation.tools) };
    const storedStep = await this.lastStoredStep(turn, shelf, conversation.steps.length);
    await this.store(turn, shelf, storedStep);
    // If the ledger was flushed in between, the new links hang on nothing.
    if (storedStep >= 0 && !(await this.areStored(turn, shelf, storedStep, storedStep + 1))[0])
      await this.store(turn, shelf, -1);

    const { anchor } = conversation.steps.at(-1)!;
    const job = { thread, anchor, manifest: manifestIdOf(shelf, anchor), mayAskJev: switches.jev.compaction };
    await this.queue.submit('compact', digest(`${thread.owner}\0${thread.root}`), job);
  }

  private async store({ conversation, thread }: Turn, shelf: Shelf, storedStep: number): Promise<void> {
    for (const texts of linksOf(conversation, shelf, storedStep)) await this.ledger.putTexts(thread, texts);
  }

  /** The ledger is asked, as another gateway may have stored more, or a flush may have left less. */
  private async lastStoredStep(
    turn: Turn,
    shelf: Shelf,
    before: number,
    reach = FIRST_PROBE,
  ): Promise<number> {
    const from = Math.max(0, before - reach);
    const found = (await this.areStored(turn, shelf, from, before)).lastIndexOf(true);
    return found >= 0 || !from ? from + found : this.lastStoredStep(turn, shelf, from, reach * 2);
  }

  private async areStored(
    { conversation }: Turn,
    shelf: Shelf,
    from: number,
    to: number,
  ): Promise<boolean[]> {
    const ids = conversation.steps.slice(from, to).map(({ anchor }) => manifestIdOf(shelf, anchor));
    return (await this.ledger.getTexts(shelf.thread.owner, ids)).map((text) => text !== undefined);
  }
}
