import type { Plan } from '../turns/planner.service.ts';
import { headerText, type HeaderMap } from './headers.ts';

export const passedThrough = (reason: string): HeaderMap => ({
  'x-jev-gateway-mode': 'passthrough',
  'x-jev-gateway-reason': reason,
});

/** Tells the client what was done to its request, and why. */
export function decisionHeaders({ steer, adoption }: Plan): HeaderMap {
  const { mode, reason, tool, rule, confidence, latencyMs } = steer;
  const headers: HeaderMap = {
    'x-jev-gateway-mode': mode,
    'x-jev-gateway-reason': reason,
    'x-jev-gateway-latency-ms': `${Math.round(latencyMs)}`,
    'x-jev-gateway-compaction': adoption.reason,
  };
  if (tool !== undefined) headers['x-jev-gateway-tool'] = headerText(tool);
  if (rule !== undefined) headers['x-jev-gateway-rule'] = headerText(rule);
  if (confidence !== undefined) headers['x-jev-gateway-confidence'] = confidence.toFixed(2);
  return headers;
}
