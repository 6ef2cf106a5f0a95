import type { Conversation, History, LedgerRecord, Stub, ThreadId } from '@jev/conversation';
import { openingOf, threadOf } from '@jev/engine';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { MeteringService } from '../metering/metering.service.ts';
import { Purges } from '../team/index.ts';
import { LedgerLinkService } from './ledger-link.service.ts';
import { forgetOwner, ownedKey } from './owned-keys.ts';
import { ThreadCopy } from './thread-copy.ts';

const MAX_COPY_BYTES = 96 * 1024 * 1024;

const keyOf = ({ owner, root }: ThreadId): string => ownedKey(owner, root);

/** If not, another gateway's record of it may have landed since the reading. */
const reachesLatestReply = ({ past }: History, { steps }: Conversation): boolean =>
  past.length > 1 && past.at(-1)!.step === steps.length - 2 && past.at(-1)!.usage !== undefined;

export interface OpenThread {
  readonly thread: ThreadId;
  readonly history: History;
  /** False when the ledger could not be read, and the history comes from this gateway's copy alone. */
  readonly isCurrent: boolean;
  /** Records of the conversation's first request, to be written with the thread's first attempt. */
  readonly inherited: readonly LedgerRecord[];
}

/** A reading of the thread that a request is expected to belong to, begun while its body arrives. */
export interface ReadAhead {
  readonly thread: ThreadId;
  readonly reading: Promise<{ copy: ThreadCopy; isCurrent: boolean }>;
}

/** Keeps a copy of each recent thread, so that a request reads only what is new and outlasts the ledger. */
@Injectable()
export class JournalService {
  private readonly copies = new LRUCache<string, ThreadCopy>({
    maxSize: MAX_COPY_BYTES,
    sizeCalculation: (copy) => copy.weight,
  });

  constructor(
    private readonly link: LedgerLinkService,
    private readonly metering: MeteringService,
    purges: Purges,
  ) {
    purges.on('purged', (member) => forgetOwner(this.copies, member));
  }

  readAhead(thread: ThreadId): ReadAhead {
    const reading = this.refresh(thread, Date.now());
    // It may be awaited late or never, and an unhandled rejection ends the process.
    reading.catch(() => {});
    return { thread, reading };
  }

  async open(
    owner: string,
    conversation: Conversation,
    since: number,
    ahead?: ReadAhead,
  ): Promise<OpenThread> {
    const thread = threadOf(owner, conversation);
    if (ahead?.thread.root === thread.root) {
      const { copy, isCurrent } = await ahead.reading;
      const history =
        isCurrent && copy === this.copies.peek(keyOf(thread)) && copy.log.historyOf(conversation);
      if (history && reachesLatestReply(history, conversation))
        return { thread, history, isCurrent, inherited: [] };
    }
    const { copy, isCurrent } = await this.refresh(thread, since);
    let isOpeningCurrent = true;
    const first = conversation.steps[0]!;
    let inherited: LedgerRecord[] = [];
    if (first.reply && !copy.log.goesBeyond(first.anchor)) {
      const opening = await this.refresh(openingOf(owner, conversation), since);
      isOpeningCurrent = opening.isCurrent;
      inherited = opening.copy.log.recordsBehind(first);
      copy.log.add(inherited);
    }
    return {
      thread,
      history: copy.log.historyOf(conversation),
      isCurrent: isCurrent && isOpeningCurrent,
      inherited,
    };
  }

  /** For records that must be safe before the request goes out. Whether they are. */
  async store(thread: ThreadId, records: readonly LedgerRecord[], since: number): Promise<boolean> {
    const appended = await this.link.appendNow(thread, records, since);
    if (appended) this.remember(thread, records).skip(appended);
    return appended !== undefined;
  }

  note(thread: ThreadId, records: readonly LedgerRecord[]): void {
    const copy = this.remember(thread, records);
    void this.link.appendEventually(thread, records).then((appended) => copy.skip(appended));
  }

  findStub(thread: ThreadId, originalId: string): Stub | undefined {
    return this.copies.peek(keyOf(thread))?.log.findStub(originalId);
  }

  private async refresh(thread: ThreadId, since: number): Promise<{ copy: ThreadCopy; isCurrent: boolean }> {
    const page = await this.link.read(thread, this.copies.get(keyOf(thread))?.cursor, since);
    const copy = page?.restarted
      ? this.restart(thread, page.entries)
      : this.remember(thread, page?.entries ?? []);
    copy.cursor = page?.cursor ?? copy.cursor;
    return { copy, isCurrent: page !== undefined };
  }

  /**
   * A crash of Redis can lose a log's tail, which the copy puts back. After a flush or a purge the
   * originals are gone too, so stubs could not be recalled and the copy is given up.
   */
  private restart(thread: ThreadId, entries: readonly LedgerRecord[]): ThreadCopy {
    const before = this.copies.peek(keyOf(thread))?.log;
    this.copies.delete(keyOf(thread));
    const copy = this.remember(thread, entries);
    const lost = before?.lostFrom(copy.log);
    if (lost?.length) this.note(thread, lost);
    if (!lost && before?.hasEdits) this.metering.countRecovery('ledger_lost');
    return copy;
  }

  private remember(thread: ThreadId, records: readonly LedgerRecord[]): ThreadCopy {
    const key = keyOf(thread);
    const known = this.copies.get(key);
    if (known && !records.length) return known;
    const copy = known ?? new ThreadCopy();
    copy.add(records);
    // The cache weighs an entry only when it enters.
    this.copies.delete(key);
    this.copies.set(key, copy);
    return copy;
  }
}
