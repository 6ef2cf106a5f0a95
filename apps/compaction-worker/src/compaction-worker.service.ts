import type { Settings } from '@jev/config';
import { jevNotice, openJev, recipientOf } from '@jev/jev-client';
import { Ledger } from '@jev/ledger';
import { JobQueue, type Worker } from '@jev/queue';
import { SETTINGS_TOKEN } from '@jev/service';
import { Logger, Registry } from '@jev/telemetry';
import { Inject, Injectable, type OnApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import { Counter } from 'prom-client';
import { JOB_OUTCOMES, Planner } from './planner.ts';

/** Enough to cover Jev's latency, and few enough that a backlog spreads over the workers. */
const CONCURRENCY = 4;
/** Of histories that have been read. Embedded, they are one person's, and share the gateway's memory. */
const CACHED_BYTES = { alone: 48 * 1024 * 1024, embedded: 16 * 1024 * 1024 };

@Injectable()
export class CompactionWorkerService implements OnModuleInit, OnApplicationShutdown {
  private worker?: Worker;

  constructor(
    @Inject(SETTINGS_TOKEN) private readonly settings: Settings,
    private readonly queue: JobQueue,
    private readonly ledger: Ledger,
    private readonly logger: Logger,
    private readonly registry: Registry,
  ) {}

  onModuleInit(): void {
    const { settings, queue, ledger, logger, registry } = this;
    const jev = openJev('compaction', { settings, queue, registry, logger });
    const planner = new Planner(
      ledger,
      jev,
      settings.protectedTools,
      settings.redisUrl ? CACHED_BYTES.alone : CACHED_BYTES.embedded,
    );
    const jobs = new Counter({
      name: 'jev_compaction_jobs_total',
      help: 'Compaction jobs that were worked, by outcome.',
      labelNames: ['outcome'] as const,
      registers: [registry],
    });
    for (const outcome of JOB_OUTCOMES) jobs.inc({ outcome }, 0);
    // Embedded, the gateway says it.
    if (settings.redisUrl) logger.info({}, jevNotice(settings));
    this.worker = queue.work('compact', async (job) => jobs.inc({ outcome: await planner.plan(job) }), {
      concurrency: CONCURRENCY,
      announcement: { jev: jev && recipientOf(jev.endpoint) },
    });
  }

  async onApplicationShutdown(): Promise<void> {
    await this.worker?.close();
  }
}
