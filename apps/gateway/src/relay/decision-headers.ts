import type { Plan } from '../turns/planner.service.ts';
import { headerText, type HeaderMap } from './headers.ts';

const PREFIX = 'x-jev-gateway-';

export const passedThrough = (reason: string): HeaderMap => ({
  [`${PREFIX}mode`]: 'passthrough',
  [`${PREFIX}reason`]: reason,
});

/** Tells the client what was done to its request, and why. */
export function decisionHeaders({ steer, adoption }: Plan): HeaderMap {
  const { mode, reason, tool, rule, confidence, latencyMs } = steer;
  const told = {
    mode,
    reason,
    tool,
    rule,
    confidence: confidence?.toFixed(2),
    'latency-ms': latencyMs.toFixed(0),
    compaction: adoption.reason,
  };
  const headers: HeaderMap = {};
  for (const [name, value] of Object.entries(told))
    if (value !== undefined) headers[PREFIX + name] = headerText(value);
  return headers;
}
