import { LATENCY_BUCKETS, Registry } from '@jev/telemetry';
import { Injectable } from '@nestjs/common';
import { Counter, Histogram } from 'prom-client';
import { Exchanges } from '../ports/index.ts';

@Injectable()
export class DecisionMetricsService {
  private readonly seconds: Histogram<'phase'>;

  constructor(registry: Registry, exchanges: Exchanges) {
    const decisions = new Counter({
      name: 'jev_decisions_total',
      help: 'Requests by what steering did to them, and why.',
      labelNames: ['mode', 'reason'] as const,
      registers: [registry],
    });
    for (const mode of ['hint', 'forced']) decisions.inc({ mode, reason: 'jev' }, 0);
    decisions.inc({ mode: 'passthrough', reason: 'timeout' }, 0);
    // Counted at the end, so that neither a dry run nor a hint that was never sent is claimed.
    exchanges.on('finished', ({ steer: { mode, reason } }) => decisions.inc({ mode, reason }));

    this.seconds = new Histogram({
      name: 'jev_decision_seconds',
      help: 'How long decisions that needed a worker took: in all, in the queue and at Jev.',
      labelNames: ['phase'] as const,
      buckets: LATENCY_BUCKETS,
      registers: [registry],
    });
    for (const phase of ['total', 'queue', 'jev']) this.seconds.zero({ phase });
  }

  /** Without a worker's reply, all of the time was the queue's. */
  time(totalMs: number, jevMs: number | undefined): void {
    this.seconds.observe({ phase: 'total' }, totalMs / 1000);
    this.seconds.observe({ phase: 'queue' }, Math.max(0, totalMs - (jevMs ?? 0)) / 1000);
    if (jevMs !== undefined) this.seconds.observe({ phase: 'jev' }, jevMs / 1000);
  }
}
