import type { ModelRequest } from '../support/mock-provider/index.ts';
import { differenceBetween, recallIdOf, viewOf, type View } from './view.ts';
import type { Gateway, World } from './world.ts';

/** How long after an outage a gateway may still be reconnecting. */
const RECONNECT_MS = 5000;

export interface Answered {
  /** The try that the provider accepted. */
  readonly request: ModelRequest;
  readonly tries: number;
  readonly headers: Record<string, string>;
  readonly gateway: Gateway;
  /** How many flushes there had been when it was sent. */
  readonly flushes: number;
}

/** An answered request on the conversation's present history. */
interface Sent {
  readonly view: View;
  readonly gateway: Gateway;
  /** The flushes that came before the conversation began, or last recovered. Each later one excuses one recovery. */
  readonly flushes: number;
  readonly isEdited: boolean;
  /** It follows a recovery that only its gateway knows of, as the ledger has been away ever since. */
  readonly isUnsaved: boolean;
}

/** Holds each request of one conversation against what the model read in the one before. */
export class ReplayCheck {
  private readonly sent: Sent[] = [];

  constructor(
    private readonly world: World,
    private readonly name: string,
    private readonly violated: (what: string) => void,
  ) {}

  check(answered: Answered): void {
    const { request, tries, headers, gateway, flushes } = answered;
    const { counts } = this.world;
    const view = viewOf(request.parts);
    const previous = this.sent[request.step - 1];
    const difference = previous && differenceBetween(previous.view, view);
    const hasRecovered = difference !== undefined || tries > 1;
    const isHinted = headers['x-jev-gateway-mode'] === 'hint';
    const isLedgerAway = /^(ledger_unavailable|unbound_thinking_dropped)$/.test(
      headers['x-jev-gateway-reason']!,
    );

    // A gateway that cannot reach the ledger has yet to meet a flush.
    const hasMetFlushes = hasRecovered && headers['x-jev-gateway-reason'] !== 'ledger_unavailable';

    this.sent.splice(request.step, Infinity, {
      view,
      gateway,
      flushes: previous && !hasMetFlushes ? previous.flushes : flushes,
      isEdited: isHinted || view.some(recallIdOf) || (!difference && !!previous?.isEdited),
      isUnsaved: isLedgerAway && (hasRecovered || !!previous?.isUnsaved),
    });
    counts.hints += Number(isHinted);
    if (tries > (previous ? 2 : 1)) this.violated(`a request took ${tries} tries`);
    if (previous && hasRecovered) this.checkRecovery(answered, previous, isLedgerAway, difference);
    else if (previous?.isEdited) {
      counts.replaysChecked++;
      counts.replaysWithoutLedger += Number(isLedgerAway);
    }
  }

  /** Only a request whose edits could be read from nowhere may go on without them. */
  private checkRecovery(
    { request, tries, headers, gateway }: Answered,
    previous: Sent,
    isLedgerAway: boolean,
    difference = 'the provider refused its first try',
  ): void {
    const { world } = this;
    const hasCopy = previous.gateway === gateway;
    const isFlushed = previous.flushes < world.flushes;
    const isOutage = (isLedgerAway || previous.isUnsaved) && Date.now() < world.outageEndedAt + RECONNECT_MS;
    if (!isFlushed && (hasCopy || !isOutage)) {
      const where = `${hasCopy ? 'the same' : 'another'} gateway (${headers['x-jev-gateway-reason']})`;
      return this.violated(`at step ${request.step} on ${where}, ${difference}`);
    }
    world.counts.recoveries++;
    gateway.recoveries++;
    // A gateway can tell when the provider refuses, or when it has a copy of a thread that the ledger has lost.
    if (tries > 1 || (hasCopy && request.step > 2)) gateway.knownLosses.add(this.name);
  }
}
