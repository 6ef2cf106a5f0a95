import { Breaker, isOutage, watchBreaker } from '@jev/jev-client';
import { JobQueue, type QueueError } from '@jev/queue';
import type { Reason, RouteJob, RouteReply, Situation, Verdict } from '@jev/steer-policy';
import { Registry } from '@jev/telemetry';
import { Injectable } from '@nestjs/common';
import { DecisionMetricsService } from './decision-metrics.service.ts';

export interface Consultation {
  readonly verdict: Verdict;
  readonly failure?: Reason;
  readonly latencyMs: number;
  readonly jevDollars: number;
}

/** Nothing came back, and nothing is likely to next time. */
class Outage extends Error {
  constructor(
    readonly reason: Reason,
    readonly reply?: RouteReply,
  ) {
    super(reason);
  }
}

const QUEUE_REASONS = {
  timeout: 'timeout',
  unavailable: 'queue_unavailable',
  worker_failed: 'worker_failed',
} as const;

const reasonOf = ({ failure }: RouteReply): Reason | undefined =>
  failure && (failure === 'no_key' ? 'no_jev_key' : `jev_${failure}`);

/** Asks a routing worker, behind a breaker of its own: a dead worker or Redis cannot report itself. */
@Injectable()
export class RouteCallService {
  private readonly breaker = new Breaker(
    (error) => error instanceof Outage,
    () => new Outage('breaker_open'),
  );

  constructor(
    private readonly queue: JobQueue,
    private readonly metrics: DecisionMetricsService,
    registry: Registry,
  ) {
    watchBreaker(registry, 'queue', this.breaker);
  }

  /** The key is the workers' affair; this gateway need not have one. */
  get withoutJev(): Situation['withoutJev'] {
    const workers = this.queue.workers('route');
    if (workers.length === 0) return 'no_worker';
    return workers.some(({ jev }) => jev) ? undefined : 'no_jev_key';
  }

  async ask(job: () => RouteJob, deadline: number): Promise<Consultation> {
    const skipped = (failure: Reason) => ({ verdict: {}, failure, latencyMs: 0, jevDollars: 0 });
    if (Date.now() >= deadline) return skipped('timeout');
    const { isOpen } = this.breaker;
    const started = performance.now();
    const outcome = this.breaker.run(() => this.call(job(), deadline));
    if (isOpen) {
      // If the breaker lets this one through as a trial, no request waits to see how it goes.
      outcome.catch(() => {});
      return skipped('breaker_open');
    }
    const { reply, reason } = await outcome.catch((error) => {
      if (error instanceof Outage) return error;
      throw error;
    });
    const latencyMs = performance.now() - started;
    this.metrics.time(latencyMs, reply?.jevMs);
    return { verdict: reply?.verdict ?? {}, failure: reason, latencyMs, jevDollars: reply?.dollars ?? 0 };
  }

  private async call(job: RouteJob, deadline: number): Promise<{ reply: RouteReply; reason?: Reason }> {
    const reply = await this.queue.call('route', job, deadline).catch((error: QueueError) => {
      throw new Outage(QUEUE_REASONS[error.reason]);
    });
    const { failure, verdict } = reply;
    const isEmpty = Object.keys(verdict).length === 0;
    if (failure && failure !== 'no_key' && isOutage(failure) && isEmpty)
      throw new Outage(`jev_${failure}`, reply);
    return { reply, reason: reasonOf(reply) };
  }
}
