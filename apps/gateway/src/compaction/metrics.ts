import type { Decision } from '@jev/compaction/policy';
import type { Registry } from '@jev/telemetry';
import { Counter } from 'prom-client';

const OWN_REASONS = ['off', 'shadow', 'held_out', 'side_request', 'hidden_history', 'repeated'] as const;
export type Reason = Decision['reason'] | (typeof OWN_REASONS)[number];
const REASONS: readonly Reason[] = [
  ...OWN_REASONS,
  'adopted',
  'lengthened',
  'no_plan',
  'would_not_pay',
  'refused_before',
];

export function compactionMetrics(registry: Registry) {
  const decisions = new Counter({
    name: 'jev_compaction_decisions_total',
    help: 'What compaction did with each request, by reason.',
    labelNames: ['reason'] as const,
    registers: [registry],
  });
  for (const reason of REASONS) decisions.inc({ reason }, 0);
  const counter = (name: string, help: string) => new Counter({ name, help, registers: [registry] });
  return {
    decisions,
    stubs: counter('jev_compaction_stubs_total', 'Results that were set aside.'),
    surprises: counter('jev_cache_surprises_total', 'Replies whose usage contradicted the cache model.'),
  };
}
