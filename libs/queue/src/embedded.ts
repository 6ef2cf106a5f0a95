import { setImmediate as yieldTurn, setTimeout as sleep } from 'node:timers/promises';
import PQueue from 'p-queue';
import type { Counts } from './counts.ts';
import { until } from './deadline.ts';
import { JobQueue, QueueError, type Backlog, type QueueLog, type Tuning } from './job-queue.ts';
import type { Worker, WorkOptions } from './job-queue.ts';
import type { Announcement, Handlers, JobName } from './jobs.ts';

type Handler = (data: unknown, deadline?: number) => Promise<unknown>;

/** One job name's line and its worker. A process has at most one worker of each name. */
class Lane {
  readonly line = new PQueue({ autoStart: false });
  /** When each job that is not running was queued, oldest first. */
  readonly waiting = new Set<{ since: number }>();
  /** By key: the newest data, from its submission until it has been worked or given up. */
  readonly newest = new Map<string, { data: unknown }>();
  worker?: { handler: Handler; announcement: Announcement };

  async run<Value>(task: (handler: Handler) => Promise<Value>, pause?: Promise<void>): Promise<Value> {
    const place = { since: Date.now() };
    this.waiting.add(place);
    if (pause) await pause;
    return this.line.add(() => {
      this.waiting.delete(place);
      return task(this.worker!.handler);
    });
  }

  async stop(): Promise<void> {
    this.line.pause();
    this.worker = undefined;
    await this.line.onPendingZero();
  }
}

/** Runs jobs in this process. They end with it; a conversation's next request submits its job again. */
export class EmbeddedQueue extends JobQueue {
  private readonly lanes: Record<JobName, Lane> = { route: new Lane(), compact: new Lane() };

  constructor(
    private readonly tuning: Tuning,
    private readonly log: QueueLog,
    private readonly counts: Counts,
  ) {
    super();
  }

  call<Reply>(name: JobName, data: unknown, deadline: number): Promise<Reply> {
    const reply = this.lanes[name].run(async (handler) => {
      if (Date.now() >= deadline) throw new QueueError('timeout');
      try {
        return (await handler(data, deadline)) as Reply;
      } catch (error) {
        this.log.warn({ queue: name, error: String(error) }, 'A job failed');
        throw new QueueError('worker_failed', String(error));
      }
    });
    return until(deadline, reply);
  }

  async submit(name: JobName, key: string, data: unknown): Promise<void> {
    const { newest } = this.lanes[name];
    const isInHand = newest.has(key);
    newest.set(key, { data });
    if (!isInHand) void this.drain(name, key);
  }

  private async drain(name: JobName, key: string): Promise<void> {
    const lane = this.lanes[name];
    for (let failures = 0; lane.newest.has(key);) {
      const backoffMs = this.tuning.backoffMs * 2 ** (failures - 1);
      let taken: { data: unknown } | undefined;
      try {
        await lane.run(
          (handler) => handler((taken = lane.newest.get(key))!.data),
          failures > 0 ? sleep(backoffMs, undefined, { ref: false }) : yieldTurn(),
        );
      } catch (error) {
        this.log.warn({ queue: name, error: String(error) }, 'A job failed');
        if (++failures < this.tuning.attempts) continue;
      }
      failures = 0;
      if (lane.newest.get(key) === taken) lane.newest.delete(key);
    }
  }

  work<Name extends JobName>(name: Name, handler: Handlers[Name], options: WorkOptions): Worker {
    const lane = this.lanes[name];
    lane.worker = { handler: handler as Handler, announcement: options.announcement ?? {} };
    lane.line.concurrency = options.concurrency;
    lane.line.start();
    return { close: () => lane.stop() };
  }

  workers(name: JobName): readonly Announcement[] {
    const { worker } = this.lanes[name];
    return worker ? [worker.announcement] : [];
  }

  ready(): Promise<void> {
    return this.counts.restore();
  }

  async backlog(name: JobName): Promise<Backlog> {
    const { waiting } = this.lanes[name];
    const [oldest] = waiting;
    return { depth: waiting.size, oldestAgeMs: oldest ? Date.now() - oldest.since : 0 };
  }

  async count(key: string, amount: number, limit: number, lifetimeMs: number): Promise<boolean> {
    return this.counts.add(key, amount, limit, lifetimeMs);
  }

  async close(): Promise<void> {
    await Promise.all(Object.values(this.lanes).map((lane) => lane.stop()));
    await this.counts.save();
  }
}
