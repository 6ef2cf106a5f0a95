import type { Settings } from '@jev/config';
import {
  jevNotice,
  LastQuestions,
  openJev,
  recipientOf,
  type JevClient,
  type Recipient,
} from '@jev/jev-client';
import { Ledger } from '@jev/ledger';
import { JobQueue, type Worker } from '@jev/queue';
import { SETTINGS_TOKEN } from '@jev/service';
import type { RouteJob, RouteReply } from '@jev/steer-policy';
import { Logger, Registry } from '@jev/telemetry';
import { Inject, Injectable, type OnApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import { consult } from './consult.ts';

/** A job only waits on the network, so one worker can hold many. */
const CONCURRENCY = 512;

/** Left for the reply to reach the gateway, so that what was found in time is not lost. */
const REPLY_MS = 20;

const NO_KEY: RouteReply = { verdict: {}, failure: 'no_key', jevMs: 0, dollars: 0 };

@Injectable()
export class RoutingWorkerService implements OnModuleInit, OnApplicationShutdown {
  private readonly jev?: JevClient;
  private readonly recipient?: Recipient;
  private readonly lastQuestions: LastQuestions;
  private worker?: Worker;

  constructor(
    @Inject(SETTINGS_TOKEN) private readonly settings: Settings,
    private readonly queue: JobQueue,
    private readonly logger: Logger,
    registry: Registry,
    ledger: Ledger,
  ) {
    this.jev = openJev('routing', { settings, queue, registry, logger });
    this.recipient = this.jev && recipientOf(this.jev.endpoint);
    this.lastQuestions = new LastQuestions(ledger);
  }

  onModuleInit(): void {
    // Embedded, the gateway says it.
    if (this.settings.redisUrl) this.logger.info({}, jevNotice(this.settings));
    this.worker = this.queue.work('route', (job, deadline) => this.answer(job, deadline), {
      concurrency: CONCURRENCY,
      announcement: { jev: this.recipient },
    });
  }

  async onApplicationShutdown(): Promise<void> {
    await this.worker?.close();
  }

  private async answer(job: RouteJob, deadline: number): Promise<RouteReply> {
    if (!this.jev) return NO_KEY;
    const bodies: string[] = [];
    const reply = await consult(this.jev, job, deadline - REPLY_MS, (body) => bodies.push(body));
    if (bodies.length > 0) setImmediate(() => this.keepForAudit(job.member, bodies));
    return reply;
  }

  private keepForAudit(member: string, bodies: string[]): void {
    const { provider, host } = this.recipient!;
    this.lastQuestions
      .write(member, { at: Date.now(), provider, host, bodies })
      .catch((error) => this.logger.debug({ error }, 'The question to Jev was not kept'));
  }
}
