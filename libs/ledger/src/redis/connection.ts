import { once } from 'node:events';
import { UserError } from '@jev/config';
import type { Logger } from '@jev/telemetry';
import { within } from '@jev/timing';
import { Redis } from 'ioredis';
import { LedgerUnavailable, NewerFormat } from '../errors.ts';
import { SCRIPTS, type Script } from './scripts.ts';

type Argument = string | number;
type Scripted = Redis & Record<Script, (args: Argument[]) => Promise<unknown>>;

const START_WAIT_MS = 2000;
const RECONNECT_MS = 100;
/** A stalled connection is dropped after this long, so that calls cannot pile up behind it. */
const STALL_MS = 10_000;

/** Rejects at once while Redis is down, reconnects by itself, and logs each outage once. */
export class Connection {
  private readonly redis: Scripted;
  private readonly place: string;
  private outage?: string;
  private isClosed = false;

  constructor(
    url: string,
    private readonly logger?: Logger,
  ) {
    this.place = `Redis at ${new URL(url).host}`;
    this.redis = new Redis(url, {
      scripts: SCRIPTS,
      enableOfflineQueue: false,
      // An append that may have been carried out must not be sent twice.
      maxRetriesPerRequest: 0,
      autoResendUnfulfilledCommands: false,
      retryStrategy: () => RECONNECT_MS,
      connectTimeout: START_WAIT_MS,
      socketTimeout: STALL_MS,
      disconnectTimeout: 0,
    }) as Scripted;
    this.redis.on('error', (error: NodeJS.ErrnoException) => this.noteDown(error.code ?? error.message));
    this.redis.on('close', () => this.noteDown('the connection closed'));
    this.redis.on('ready', () => this.noteUp());
  }

  /** Waits for the first attempt to connect. It throws only for what waiting would not mend. */
  async open(): Promise<void> {
    try {
      await within(
        START_WAIT_MS,
        once(this.redis, 'ready').then(() => this.run('measure')),
      );
    } catch (error) {
      const isDenied = /^(NOAUTH|WRONGPASS|NOPERM)/.test((error as Error).message);
      if (!isDenied && !(error instanceof NewerFormat)) return;
      this.drop();
      throw isDenied ? new UserError(`${this.place} refused the user or password in JEV_REDIS_URL`) : error;
    }
  }

  async run<Reply = void>(script: Script, args: Argument[] = []): Promise<Reply> {
    if (this.redis.status !== 'ready')
      throw new LedgerUnavailable(`${this.place} cannot be reached: ${this.outage ?? 'it does not answer'}`);
    try {
      return ((await this.redis[script](args)) ?? undefined) as Reply;
    } catch (error) {
      // ioredis hangs the command's arguments, and so users' content, on its errors.
      const { message } = error as Error;
      const format = /^FORMAT (\d+)/.exec(message)?.[1];
      throw format ? new NewerFormat(this.place, format) : new Error(`${this.place}: ${message}`);
    }
  }

  /** Has Redis rewrite the journal that still holds deleted values. Hosted ones may refuse. */
  async scrub(): Promise<void> {
    try {
      if ((await this.redis.info('persistence')).includes('aof_enabled:1')) await this.redis.bgrewriteaof();
    } catch (error) {
      this.logger?.warn({ error }, 'Redis keeps purged content in its journal until it next rewrites it');
    }
  }

  /** Lets the calls already made finish, unless Redis stalls. */
  async close(): Promise<void> {
    this.isClosed = true;
    await within(START_WAIT_MS, this.redis.quit()).catch(() => {});
    this.drop();
  }

  private drop(): void {
    this.isClosed = true;
    this.redis.disconnect();
  }

  private noteDown(cause: string): void {
    if (this.outage || this.isClosed) return;
    this.outage = cause;
    this.logger?.warn({ cause }, `${this.place} cannot be reached; no new edits are made until it is back`);
  }

  private noteUp(): void {
    if (this.outage) this.logger?.info({}, `${this.place} is back`);
    this.outage = undefined;
  }
}
