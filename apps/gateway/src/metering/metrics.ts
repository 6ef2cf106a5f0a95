import { LATENCY_BUCKETS, type Registry } from '@jev/telemetry';
import { Counter, Gauge, Histogram } from 'prom-client';

export function relayMetrics(registry: Registry) {
  const registers = [registry];
  return {
    requests: new Counter({
      name: 'jev_requests_total',
      help: 'Requests for a provider, by how they ended.',
      labelNames: ['format', 'outcome'] as const,
      registers,
    }),
    tokens: new Counter({
      name: 'jev_tokens_total',
      help: 'Tokens that providers reported. The kinds are disjoint.',
      labelNames: ['model', 'kind'] as const,
      registers,
    }),
    cost: new Counter({
      name: 'jev_cost_dollars_total',
      help: 'Those tokens at list prices.',
      labelNames: ['model', 'billing'] as const,
      registers,
    }),
    netSaved: new Gauge({
      name: 'jev_net_saved_dollars',
      help: "Dollars saved since the start, after cache rewrites, recalls, hints and Jev's cost. It falls on a loss.",
      labelNames: ['model', 'billing'] as const,
      registers,
    }),
    savedTokens: new Gauge({
      name: 'jev_saved_tokens',
      help: 'Input tokens not sent since the start, less those that hints and recalls added.',
      labelNames: ['model'] as const,
      registers,
    }),
    addedLatency: new Histogram({
      name: 'jev_added_latency_seconds',
      help: "From a request's last byte to its going upstream, routing included.",
      buckets: LATENCY_BUCKETS,
      registers,
    }),
    unknownHistories: new Counter({
      name: 'jev_unknown_histories_total',
      help: 'Conversations met under way with no record: it was lost or unreadable, or they began without a gateway.',
      registers,
    }),
    recoveries: new Counter({
      name: 'jev_recoveries_total',
      help: 'Conversations that had to go on without their earlier edits or thinking.',
      labelNames: ['cause'] as const,
      registers,
    }),
  };
}
