import { randomBytes } from 'node:crypto';
import { chmod, mkdir, readdir, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { UserError } from '@jev/config';
import type { Logger } from '@jev/telemetry';
import { ClassicLevel } from 'classic-level';
import { LedgerLocked, NewerFormat } from '../errors.ts';
import { FORMAT } from '../layout.ts';

export type Change = { type: 'put'; key: string; value: string } | { type: 'del'; key: string };

export const put = (key: string, value: unknown): Change => ({
  type: 'put',
  key,
  value: JSON.stringify(value),
});
export const del = (key: string): Change => ({ type: 'del', key });

/** Keys are ASCII, so this spans all that start with the prefix. */
const under = (prefix: string) => ({ gte: prefix, lt: `${prefix}\x7f` });

/** Up to this many fresh values come quicker from LevelDB's memory than through the thread pool. */
const FEW = 8;
const RECOVERY_PAUSE_MS = 250;
const SPARE_BYTES = 256 * 1024;

/** A LevelDB folder of JSON values that runs one task at a time, and outlasts a full disk. */
export class Store {
  private readonly db: ClassicLevel;
  private queue: Promise<unknown> = Promise.resolve();
  private failure?: { error: unknown; retryAt: number };
  private isClosed = false;

  /** `onOpen` reloads whatever its owner keeps in memory. */
  constructor(
    private readonly folder: string,
    private readonly onOpen: () => Promise<void>,
    private readonly logger?: Logger,
  ) {
    this.db = new ClassicLevel(folder);
  }

  /** LevelDB takes no file mode, so the process's mask has to keep its files private. */
  static async prepare(folder: string): Promise<void> {
    process.umask(0o077);
    try {
      await mkdir(folder, { recursive: true, mode: 0o700 });
      await chmod(folder, 0o700);
    } catch (error) {
      throw new UserError(`JEV_HOME cannot hold the ledger: ${(error as Error).message}`);
    }
  }

  async open(): Promise<void> {
    await this.db.open().catch((error: Error) => {
      const cause = (error.cause ?? error) as NodeJS.ErrnoException;
      if (cause.code === 'LEVEL_LOCKED') throw new LedgerLocked(this.folder);
      throw new UserError(`the ledger in ${this.folder} cannot be opened: ${cause.message}`);
    });
    const format = await this.db.get('format');
    if (format === undefined) await this.db.put('format', `${FORMAT}`);
    else if (Number(format) > FORMAT) {
      await this.db.close();
      throw new NewerFormat(this.folder, format);
    }
    await this.onOpen();
  }

  /** Runs the task after all earlier ones. The methods below are for use inside a task. */
  inTurn<Result>(task: () => Result | Promise<Result>): Promise<Result> {
    const result = this.queue.then(() => (this.failure ? this.recover().then(task) : task()));
    this.queue = result.catch(() => {});
    return result;
  }

  async get<Value>(keys: string[]): Promise<(Value | undefined)[]> {
    return (await this.db.getMany(keys)).map((json) => json && JSON.parse(json));
  }

  /** For small values that were most likely just written. */
  async getRecent<Value>(keys: string[]): Promise<(Value | undefined)[]> {
    if (keys.length > FEW) return this.get(keys);
    return keys.map((key) => this.db.getSync(key)).map((json) => json && JSON.parse(json));
  }

  keys(prefix: string): Promise<string[]> {
    return this.db.keys(under(prefix)).all();
  }

  /** By the rest of their keys. */
  async entries<Value>(prefix: string): Promise<[string, Value][]> {
    const entries = await this.db.iterator(under(prefix)).all();
    return entries.map(([key, json]) => [key.slice(prefix.length), JSON.parse(json)]);
  }

  /** All or nothing. */
  async write(changes: Change[]): Promise<void> {
    if (this.failure) throw this.failure.error;
    try {
      await this.db.batch(changes);
    } catch (error) {
      this.failure = { error, retryAt: 0 };
      this.logger?.warn({ error }, 'The ledger cannot be written; no new edits are made until it can');
      throw error;
    }
  }

  /** Moves recent writes into a file. A value that shares a file with its deletion can outlast a scrub. */
  flush(): Promise<void> {
    return this.scrub('format');
  }

  /** Rewrites the files that still hold deleted values. */
  scrub(prefix: string): Promise<void> {
    const { gte, lt } = under(prefix);
    return this.db.compactRange(gte, lt);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.queue;
    await this.db.close();
  }

  // A failed write leaves half a record in LevelDB's journal, and what follows it would be lost at
  // the next start. Reopening starts a new journal, but needs room, so reads go on until there is some.
  private async recover(): Promise<void> {
    if (!this.failure || this.isClosed || performance.now() < this.failure.retryAt) return;
    try {
      await this.proveRoom();
      await this.db.close();
      await this.open();
      this.failure = undefined;
      this.logger?.info({}, 'The ledger can be written again');
    } catch (error) {
      this.failure = { error, retryAt: performance.now() + RECOVERY_PAUSE_MS };
    }
  }

  private async proveRoom(): Promise<void> {
    const journals = (await readdir(this.folder)).filter((name) => name.endsWith('.log'));
    const sizes = await Promise.all(journals.map((name) => stat(join(this.folder, name))));
    const probe = join(this.folder, 'probe');
    try {
      await writeFile(probe, randomBytes(sizes.reduce((sum, { size }) => sum + size, SPARE_BYTES)));
    } finally {
      await rm(probe, { force: true });
    }
  }
}
