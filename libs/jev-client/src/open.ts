import type { Settings } from '@jev/config';
import type { Registry } from 'prom-client';
import { Allowance, type SharedCounts } from './allowance.ts';
import { JevClient, type Meter } from './client.ts';
import { apiCounters, watchBreaker } from './metrics.ts';
import { endpointOf, type Endpoint } from './providers.ts';
import { transportTo } from './transport.ts';

type Log = Record<'debug' | 'info' | 'warn', (fields: Record<string, unknown>, message: string) => void>;

/** A worker's runtime. */
export interface JevParts {
  readonly settings: Settings;
  readonly queue: SharedCounts;
  readonly registry: Registry;
  readonly logger: Log;
}

export type Feature = 'routing' | 'compaction';

const REPEAT_WARNING_MS = 60_000;

function meterFor(
  feature: Feature,
  endpoint: Endpoint,
  { settings, queue, registry, logger }: JevParts,
): Meter {
  const allowance = new Allowance(queue, settings, endpoint.dollarsPerToken);
  const { dollars, calls } = apiCounters(registry);
  dollars.inc({ feature }, 0);
  calls.inc({ feature, outcome: 'answered' }, 0);
  const warnedAt = new Map<string, number>();
  let version: string | undefined;
  return {
    admit: (tokens, priority) => allowance.admit(tokens, priority),
    answered(reply) {
      const { model, requestId, inputTokens } = reply;
      allowance.spend(reply.dollars);
      dollars.inc({ feature }, reply.dollars);
      calls.inc({ feature, outcome: 'answered' });
      logger[model === version ? 'debug' : 'info'](
        { feature, model, requestId, inputTokens },
        'Jev answered',
      );
      version = model;
    },
    failed({ reason, message }) {
      calls.inc({ feature, outcome: reason });
      if (Date.now() - (warnedAt.get(reason) ?? 0) < REPEAT_WARNING_MS) return;
      warnedAt.set(reason, Date.now());
      logger.warn({ feature }, message);
    },
  };
}

/** A worker's client, under the shared rate limit and budget. Undefined without a key. */
export function openJev(feature: Feature, parts: JevParts): JevClient | undefined {
  const endpoint = endpointOf(parts.settings);
  if (!endpoint) return undefined;
  const client = new JevClient(endpoint, transportTo(endpoint), meterFor(feature, endpoint, parts));
  watchBreaker(parts.registry, `jev_${feature}`, client.breaker);
  return client;
}
