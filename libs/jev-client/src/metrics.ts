import { Counter, Gauge, type Registry } from 'prom-client';
import type { Breaker } from './breaker.ts';

// Embedded, the gateway and both workers report into one registry, so each metric is made once.

const watched = new WeakMap<Registry, Map<string, Breaker>>();

export function watchBreaker(registry: Registry, name: string, breaker: Breaker): void {
  const breakers = watched.get(registry) ?? new Map<string, Breaker>();
  breakers.set(name, breaker);
  if (watched.has(registry)) return;
  watched.set(registry, breakers);
  new Gauge({
    name: 'jev_breaker_open',
    help: '1 while a circuit breaker is open.',
    labelNames: ['breaker'] as const,
    registers: [registry],
    collect() {
      for (const [label, { isOpen }] of breakers) this.set({ breaker: label }, Number(isOpen));
    },
  });
}

function counter(registry: Registry, name: string, help: string, labelNames: string[]): Counter {
  const made = registry.getSingleMetric(name) as Counter | undefined;
  return made ?? new Counter({ name, help, labelNames, registers: [registry] });
}

export const apiCounters = (registry: Registry) => ({
  dollars: counter(registry, 'jev_api_cost_dollars_total', "What Jev's answers cost.", ['feature']),
  calls: counter(registry, 'jev_api_calls_total', 'Calls to Jev, by outcome.', ['feature', 'outcome']),
});
