import { collectDefaultMetrics, Gauge, Registry } from 'prom-client';
import manifest from '../../../package.json' with { type: 'json' };

export { Registry };

export type Role = 'gateway' | 'routing-worker' | 'compaction-worker';

/** In seconds, for what a request waits on: from a splice to a missed routing deadline. */
export const LATENCY_BUCKETS = [
  0.0001, 0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 0.75, 1, 1.5, 2.5, 5,
];

/** Gauges that prom-client names like counters, which `promtool check metrics` refuses. */
const MISNAMED = ['handles', 'requests', 'resources'].map((kind) => `nodejs_active_${kind}_total`);

/** A registry that already holds the process's own metrics. */
export function createRegistry(role: Role): Registry {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  for (const name of MISNAMED) registry.removeSingleMetric(name);
  new Gauge({
    name: 'jev_build_info',
    help: 'Always 1; the labels give the version and the role of this process.',
    labelNames: ['version', 'role'],
    registers: [registry],
  }).set({ version: manifest.version, role }, 1);
  return registry;
}
