import type { Settings } from '@jev/config';
import {
  jevNotice,
  LastQuestions,
  openJev,
  recipientOf,
  type JevClient,
  type LastQuestion,
  type Recipient,
} from '@jev/jev-client';
import { Ledger } from '@jev/ledger';
import { JobQueue, type Worker } from '@jev/queue';
import { SETTINGS_TOKEN } from '@jev/service';
import type { RouteJob, RouteReply } from '@jev/steer-policy';
import { Logger, Registry } from '@jev/telemetry';
import { within } from '@jev/timing';
import { Inject, Injectable, type OnApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import { consult } from './consult.ts';

/** A job only waits on the network, so one worker can hold many. */
const CONCURRENCY = 512;

/** Left for the reply to reach the gateway, so that what was found in time is not lost. */
const REPLY_MS = 20;

/** By then the request is with the provider, and storing its question takes no time from it. */
const SAVE_AFTER_MS = 50;

const NO_KEY: RouteReply = { verdict: {}, failure: 'no_key', jevMs: 0, dollars: 0 };

@Injectable()
export class RoutingWorkerService implements OnModuleInit, OnApplicationShutdown {
  private readonly jev?: JevClient;
  private readonly recipient?: Recipient;
  private readonly lastQuestions: LastQuestions;
  private readonly unsaved = new Map<string, LastQuestion>();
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
    await within(SAVE_AFTER_MS, this.save());
  }

  private async answer(job: RouteJob, deadline: number): Promise<RouteReply> {
    if (!this.jev) return NO_KEY;
    const bodies: string[] = [];
    const reply = await consult(this.jev, job, deadline - REPLY_MS, (body) => bodies.push(body));
    if (bodies.length > 0) this.keepForAudit(job.member, bodies);
    return reply;
  }

  private keepForAudit(member: string, bodies: string[]): void {
    const { provider, host } = this.recipient!;
    if (this.unsaved.size === 0) setTimeout(() => this.save(), SAVE_AFTER_MS).unref();
    this.unsaved.set(member, { at: Date.now(), provider, host, bodies });
  }

  private async save(): Promise<void> {
    const writes = [...this.unsaved].map(([member, question]) => this.lastQuestions.write(member, question));
    this.unsaved.clear();
    await Promise.all(writes).catch((error) =>
      this.logger.debug({ error }, 'A question to Jev was not kept'),
    );
  }
}
