import type { Registry } from 'prom-client';
import { Counts, type CountStore } from './counts.ts';
import { EmbeddedQueue } from './embedded.ts';
import type { JobQueue, QueueLog, Tuning } from './job-queue.ts';
import { registerQueueMetrics } from './metrics.ts';
import { RedisQueue } from './redis/redis-queue.ts';

export type { CompactJob } from './compact-job.ts';
export { JobQueue, QueueError, type Backlog, type Worker } from './job-queue.ts';
export type { Announcement, JobName } from './jobs.ts';

const TUNING: Tuning = { attempts: 5, backoffMs: 1000, leaseMs: 10_000 };

export interface QueueParts {
  readonly logger: QueueLog;
  readonly registry?: Registry;
  /** Keeps the counts across a restart, where there is no Redis to do so. */
  readonly countStore?: CountStore;
  readonly tuning?: Partial<Tuning>;
}

/** On BullMQ when a Redis is set, else in this process. It connects in the background. */
export function openQueue({ redisUrl }: { readonly redisUrl?: string }, parts: QueueParts): JobQueue {
  const tuning = { ...TUNING, ...parts.tuning };
  const queue = redisUrl
    ? new RedisQueue(redisUrl, tuning, parts.logger)
    : new EmbeddedQueue(tuning, parts.logger, new Counts(parts.countStore));
  if (parts.registry) registerQueueMetrics(queue, parts.registry);
  return queue;
}
