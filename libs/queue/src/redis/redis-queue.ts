import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { digest } from '@jev/conversation';
import { Queue, Worker as BullWorker } from 'bullmq';
import type { Redis } from 'ioredis';
import { until } from '../deadline.ts';
import { JobQueue, QueueError, type Backlog, type QueueLog, type Tuning } from '../job-queue.ts';
import type { Worker, WorkOptions } from '../job-queue.ts';
import { isAwaited, type Announcement, type Handlers, type JobName } from '../jobs.ts';
import { connect, FAIL_FAST, PATIENT, PREFIX } from './connection.ts';
import { Presence, PRESENCE_CHANNEL } from './presence.ts';
import { answering, callKey, newestKey, workingOnNewest, type Call, type Reply } from './processors.ts';

const CONNECT_MS = 2000;
const UNWORKED_DATA_LIFETIME_S = 24 * 3600;

const COUNT = `
if (redis.call('GET', KEYS[1]) or 0) + ARGV[1] > tonumber(ARGV[2]) then return 0 end
redis.call('INCRBYFLOAT', KEYS[1], ARGV[1])
if redis.call('PTTL', KEYS[1]) < 0 then redis.call('PEXPIRE', KEYS[1], ARGV[3]) end
return 1`;

export class RedisQueue extends JobQueue {
  private readonly redis: Redis;
  private readonly subscriber: Redis;
  private readonly presence: Presence;
  private readonly connected: Promise<unknown>;
  private readonly replyTo = `${PREFIX}:replies:${randomUUID()}`;
  private readonly awaiting = new Map<number, (reply: Reply) => void>();
  private readonly queues: Partial<Record<JobName, Queue>> = {};
  private readonly running = new Set<Worker>();
  private calls = 0;

  constructor(
    private readonly url: string,
    private readonly tuning: Tuning,
    private readonly log: QueueLog,
  ) {
    super();
    this.redis = connect(url, FAIL_FAST);
    this.presence = new Presence(this.redis, tuning.leaseMs, log);
    this.subscriber = connect(url, PATIENT).on('message', (channel, message) => {
      if (channel === PRESENCE_CHANNEL) return void this.presence.beat();
      const reply: Reply = JSON.parse(message);
      this.awaiting.get(reply.id)?.(reply);
    });
    const listening = [once(this.redis, 'ready'), this.subscriber.subscribe(this.replyTo, PRESENCE_CHANNEL)];
    const listed = Promise.all(listening).then(() => this.presence.beat());
    this.connected = until(Date.now() + CONNECT_MS, listed).catch(() => {});
  }

  call<Value>(name: JobName, data: unknown, deadline: number): Promise<Value> {
    const id = this.calls++;
    const call: Call = { id, replyTo: this.replyTo, deadline: deadline + this.presence.clockOffsetMs };
    const reply = new Promise<Value>((resolve, reject) => {
      this.awaiting.set(id, (reply) =>
        'error' in reply
          ? reject(new QueueError('worker_failed', reply.error))
          : resolve(reply.value as Value),
      );
      const queue = this.queue(name);
      // They share a connection, so the data is there before the job.
      Promise.all([
        this.redis.set(
          callKey(call),
          JSON.stringify(data),
          'PX',
          Math.max(1, Math.ceil(deadline - Date.now())),
        ),
        queue.add(name, call, { removeOnComplete: true, removeOnFail: true }),
      ]).catch((error) => reject(new QueueError('unavailable', String(error))));
    });
    return until(deadline, reply).finally(() => this.awaiting.delete(id));
  }

  async submit(name: JobName, key: string, data: unknown): Promise<void> {
    const id = digest(key);
    const queue = this.queue(name);
    await this.redis.set(newestKey(name, id), JSON.stringify(data), 'EX', UNWORKED_DATA_LIFETIME_S);
    await queue.add(
      name,
      { key: id },
      {
        deduplication: { id, keepLastIfActive: true },
        attempts: this.tuning.attempts,
        backoff: { type: 'exponential', delay: this.tuning.backoffMs, jitter: 0.2 },
        removeOnComplete: true,
        removeOnFail: 100,
      },
    );
  }

  work<Name extends JobName>(name: Name, handler: Handlers[Name], options: WorkOptions): Worker {
    const handle = handler as (data: unknown, deadline?: number) => Promise<unknown>;
    const connection = connect(this.url, PATIENT);
    const processor = isAwaited(name)
      ? answering(connection, () => this.presence.clockOffsetMs, handle)
      : workingOnNewest(connection, handle);
    const bull = new BullWorker(name, (job) => processor(job), {
      connection,
      prefix: PREFIX,
      concurrency: options.concurrency,
      lockDuration: this.tuning.leaseMs,
      stalledInterval: this.tuning.leaseMs,
      maxStalledCount: this.tuning.attempts,
      runRetryDelay: 500,
    })
      .on('error', () => {})
      .on('failed', (_, error) => this.log.warn({ queue: name, error: String(error) }, 'A job failed'));
    const leave = this.presence.join({ id: randomUUID(), name, announcement: options.announcement ?? {} });
    const worker = {
      close: async () => {
        if (!this.running.delete(worker)) return;
        const isUp = await until(Date.now() + CONNECT_MS, leave()).then(
          () => true,
          () => false,
        );
        // Without Redis no job can be marked as done, so there is nothing to wait for.
        const closed = bull.close(!isUp).catch(() => {});
        if (isUp) await Promise.race([closed, new Promise((lost) => connection.once('close', lost))]);
        connection.disconnect();
      },
    };
    this.running.add(worker);
    return worker;
  }

  workers(name: JobName): readonly Announcement[] {
    return this.presence.workers(name);
  }

  async ready(): Promise<void> {
    await this.connected;
  }

  async backlog(name: JobName): Promise<Backlog> {
    const queue = this.queue(name);
    const [depth, oldest] = await Promise.all([
      queue.count(),
      queue.getJobs(['wait', 'delayed'], 0, 0, true),
    ]);
    const now = Date.now();
    return { depth, oldestAgeMs: now - Math.min(now, ...oldest.map((job) => job?.timestamp ?? now)) };
  }

  async count(key: string, amount: number, limit: number, lifetimeMs: number): Promise<boolean> {
    const cap = Math.min(limit, Number.MAX_SAFE_INTEGER);
    return (await this.redis.eval(COUNT, 1, `${PREFIX}:count:${key}`, amount, cap, lifetimeMs)) === 1;
  }

  async close(): Promise<void> {
    await Promise.all([...this.running].map((worker) => worker.close()));
    this.presence.stop();
    this.subscriber.disconnect();
    this.redis.disconnect();
  }

  /** Made on first use, since a BullMQ queue that is made while Redis is down holds its callers. */
  private queue(name: JobName): Queue {
    if (this.redis.status !== 'ready') throw new QueueError('unavailable', 'Redis cannot be reached');
    return (this.queues[name] ??= new Queue(name, {
      connection: this.redis,
      prefix: PREFIX,
      skipVersionCheck: true,
      streams: { events: { maxLen: 100 } },
    }).on('error', () => {}));
  }
}
