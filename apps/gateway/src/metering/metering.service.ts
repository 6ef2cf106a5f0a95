import { WIRE_FORMATS, type Usage, type WireFormat } from '@jev/conversation';
import { dollarsFor, ModelTable } from '@jev/economics';
import { Registry } from '@jev/telemetry';
import { Injectable } from '@nestjs/common';
import { Exchanges, type Exchange } from '../ports/index.ts';
import { relayMetrics } from './metrics.ts';

const OUTCOMES = ['ok', 'provider_error', 'stream_error', 'client_left', 'unreachable', 'refused'] as const;
export type RequestOutcome = (typeof OUTCOMES)[number];

const RECOVERY_CAUSES = ['unbound_thinking', 'ledger_lost'] as const;

const TOKEN_KINDS: readonly [keyof Usage, label: string][] = [
  ['input', 'input'],
  ['cacheRead', 'cache_read'],
  ['cacheWrite', 'cache_write'],
  ['cacheWriteLong', 'cache_write_long'],
  ['output', 'output'],
];

export const billingOf = (isSubscription: boolean) => (isSubscription ? 'api_equivalent' : 'api');

/** Whether edits may have been skipped unawares. True once for a conversation, as its reply is then on record. */
function isUnknown({ turn: { conversation, history }, steer }: Exchange): boolean {
  const { purpose, hasHiddenHistory, steps } = conversation;
  if (purpose !== 'turn' || hasHiddenHistory || steps.length === 1) return false;
  const latest = history.past.at(-1);
  // Without the ledger, a copy may end where the conversation went on at another gateway.
  return !latest || (steer.reason === 'ledger_unavailable' && latest.step < steps.length - 2);
}

@Injectable()
export class MeteringService {
  private readonly metrics: ReturnType<typeof relayMetrics>;

  constructor(
    private readonly models: ModelTable,
    registry: Registry,
    exchanges: Exchanges,
  ) {
    this.metrics = relayMetrics(registry);
    for (const format of [...WIRE_FORMATS, 'other'])
      for (const outcome of OUTCOMES) this.metrics.requests.inc({ format, outcome }, 0);
    for (const cause of RECOVERY_CAUSES) this.metrics.recoveries.inc({ cause }, 0);
    exchanges.on('finished', (exchange) => this.countExchange(exchange));
  }

  countRequest(format: WireFormat | undefined, outcome: RequestOutcome): void {
    this.metrics.requests.inc({ format: format ?? 'other', outcome });
  }

  countRecovery(cause: (typeof RECOVERY_CAUSES)[number]): void {
    this.metrics.recoveries.inc({ cause });
  }

  /** For a reply to a request that could not be read, whose model is therefore unknown. */
  countUnread(usage: Usage, isSubscription: boolean): void {
    const spec = this.models.lookup('');
    this.countUsage(usage, dollarsFor(usage, spec), spec.label, billingOf(isSubscription));
  }

  private countExchange(exchange: Exchange): void {
    const { turn, sent, steer, usage, bill, addedMs } = exchange;
    const model = this.models.lookup(sent.model ?? turn.conversation.model).label;
    const billing = billingOf(turn.origin.isSubscription);
    if (usage && isUnknown(exchange)) this.metrics.unknownHistories.inc();
    this.metrics.addedLatency.observe(addedMs / 1000);
    this.metrics.netSaved.inc(
      { model, billing },
      (bill?.savedDollars ?? 0) - (bill?.jevDollars ?? 0) - steer.jevDollars,
    );
    this.metrics.savedTokens.inc({ model }, bill?.savedTokens ?? 0);
    if (usage && bill) this.countUsage(bill.usage ?? usage, bill.dollars, model, billing);
  }

  private countUsage(usage: Usage, dollars: number, model: string, billing: string): void {
    for (const [field, kind] of TOKEN_KINDS) this.metrics.tokens.inc({ model, kind }, usage[field]);
    this.metrics.cost.inc({ model, billing }, dollars);
  }
}
