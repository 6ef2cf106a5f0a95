import type { Settings } from '@jev/config';
import type { LedgerRecord, ThreadId } from '@jev/conversation';
import { Ledger, type Appended, type Cursor, type LogPage } from '@jev/ledger';
import { SETTINGS_TOKEN } from '@jev/service';
import { Logger } from '@jev/telemetry';
import { every } from '@jev/timing';
import { Inject, Injectable, type OnApplicationShutdown } from '@nestjs/common';

/** What the ledger gets even when routing has used up the deadline. */
const LEAST_WAIT_MS = 70;
/** The embedded ledger is slow only when this machine is, and giving up on it would cost the thinking. */
const EMBEDDED_WAIT_MS = 10_000;
const RETRY_MS = 100;
const MAX_UNSAVED = 50_000;

/** The ledger as a request needs it: it answers by the deadline, and at once while it is known to stall. */
@Injectable()
export class LedgerLinkService implements OnApplicationShutdown {
  private readonly unsaved = new Set<[ThreadId, readonly LedgerRecord[]]>();
  private readonly stopRetrying = every(RETRY_MS, () => this.saveBacklog());
  private overdueCalls = 0;

  constructor(
    @Inject(SETTINGS_TOKEN) private readonly settings: Settings,
    private readonly ledger: Ledger,
    private readonly logger: Logger,
  ) {}

  /** `since` is when the request arrived. Undefined when the ledger cannot be read. */
  read(
    thread: ThreadId,
    after: Cursor | undefined,
    since: number,
  ): Promise<LogPage<LedgerRecord> | undefined> {
    return this.inTime(since, () => this.ledger.read(thread, after));
  }

  /** Undefined when the records are not known to be safe. They may still arrive later. */
  appendNow(
    thread: ThreadId,
    records: readonly LedgerRecord[],
    since: number,
  ): Promise<Appended | undefined> {
    return this.inTime(since, () => this.ledger.append(thread, records));
  }

  /** Keeps the records, in order, until the ledger takes them. Undefined when they have to wait. */
  async appendEventually(thread: ThreadId, records: readonly LedgerRecord[]): Promise<Appended | undefined> {
    const keep = () => {
      if (this.unsaved.size < MAX_UNSAVED) this.unsaved.add([thread, records]);
      return undefined;
    };
    return this.unsaved.size || this.overdueCalls ? keep() : this.ledger.append(thread, records).catch(keep);
  }

  async onApplicationShutdown(): Promise<void> {
    this.stopRetrying();
    await this.inTime(Date.now(), () => this.saveBacklog());
  }

  private async saveBacklog(): Promise<void> {
    for (const entry of this.unsaved) {
      await this.ledger.append(...entry);
      this.unsaved.delete(entry);
    }
  }

  private inTime<Value>(since: number, start: () => Promise<Value>): Promise<Value | undefined> {
    if (this.overdueCalls) return Promise.resolve(undefined);
    return new Promise((resolve) => {
      let state: 'waiting' | 'overdue' | 'settled' = 'waiting';
      const giveUp = () => {
        if (state === 'settled') return;
        state = 'overdue';
        if (!this.overdueCalls++)
          this.logger.warn({}, 'The ledger does not answer; no new edits until it does');
        resolve(undefined);
      };
      const { redisUrl, timeoutMs } = this.settings;
      const waitMs = redisUrl ? Math.max(LEAST_WAIT_MS, since + timeoutMs - Date.now()) : EMBEDDED_WAIT_MS;
      // After a busy spell timers run before sockets are read, so the answer gets one more turn.
      const timer = setTimeout(setImmediate, waitMs, giveUp);
      const settle = (value?: Value) => {
        if (state === 'overdue') this.overdueCalls--;
        state = 'settled';
        clearTimeout(timer);
        resolve(value);
      };
      start().then(settle, () => settle());
    });
  }
}
