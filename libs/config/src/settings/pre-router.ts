import { integer, oneOf, text, toggle } from '../kinds.ts';
import { setting } from '../setting.ts';

export const preRouterSettings = {
  defaultAgent: setting(
    'JEV_DEFAULT_AGENT',
    oneOf('claude-code', 'codex'),
    'The agent that gets a request when no rule wins',
    'claude-code',
  ),
  scoreThreshold: setting(
    'JEV_SCORE_THRESHOLD',
    integer(0, 10_000),
    'The score that a target needs to win a request',
    50,
  ),
  profile: setting(
    'JEV_PROFILE',
    text,
    'Reweights the targets: cost-effective, low-latency, or a profile in rules.yaml',
  ),
  settleUnsure: setting(
    'JEV_SETTLE_UNSURE',
    toggle,
    'Whether Jev chooses the agent when the rules are unsure, which sends it the request',
    false,
  ),
  resultCache: setting(
    'JEV_RESULT_CACHE',
    toggle,
    'Whether "jev run --print" answers a repeated request from its cache',
    false,
  ),
  resultCacheHours: setting(
    'JEV_RESULT_CACHE_HOURS',
    integer(1, 8760),
    'How long a cached answer is kept',
    24,
  ),
  decisionLogKb: setting(
    'JEV_DECISION_LOG_KB',
    integer(0, 1_000_000),
    "The size cap of the pre-router's decision log; 0 keeps no log",
    2048,
  ),
};
