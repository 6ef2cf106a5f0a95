import { Gauge, type Registry } from 'prom-client';
import { until } from './deadline.ts';
import type { JobQueue } from './job-queue.ts';
import { JOB_NAMES, type JobName } from './jobs.ts';

const SCRAPE_MS = 500;

/** Every process reports the same shared queues, so queries take the `max` over instances. */
export function registerQueueMetrics(queue: JobQueue, registry: Registry): void {
  const gauge = (name: string, help: string, read: (queue: JobName) => Promise<number>) =>
    new Gauge({
      name,
      help,
      labelNames: ['queue'] as const,
      registers: [registry],
      async collect() {
        const reading = (job: JobName) =>
          until(Date.now() + SCRAPE_MS, read(job)).then(
            (value) => this.set({ queue: job }, value),
            () => this.remove({ queue: job }),
          );
        await Promise.all(JOB_NAMES.map(reading));
      },
    });

  gauge('jev_queue_depth', 'Jobs that wait for a worker or a retry.', async (job) => {
    return (await queue.backlog(job)).depth;
  });
  gauge('jev_queue_oldest_age_seconds', 'How long the oldest waiting job has waited.', async (job) => {
    return (await queue.backlog(job)).oldestAgeMs / 1000;
  });
  gauge('jev_queue_workers', 'Live workers.', async (job) => queue.workers(job).length);
}
