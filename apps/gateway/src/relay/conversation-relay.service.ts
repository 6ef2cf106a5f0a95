import { adapterFor, type Adapter } from '@jev/adapters';
import type { WireFormat } from '@jev/conversation';
import { ModelTable } from '@jev/economics';
import { Logger } from '@jev/telemetry';
import { Injectable } from '@nestjs/common';
import { MeteringService, type RequestOutcome } from '../metering/metering.service.ts';
import { Compaction, Exchanges } from '../ports/index.ts';
import { BodyPool } from '../turns/body-pool.ts';
import { JournalService, type ReadAhead } from '../turns/journal.service.ts';
import { isSubscription } from '../turns/origin.ts';
import { PlannerService } from '../turns/planner.service.ts';
import { RecentRequestsService } from '../turns/recent-requests.service.ts';
import { readBody } from './body.ts';
import type { Call } from './call.ts';
import { passedThrough } from './decision-headers.ts';
import { decoded, deliver, outcomeOf } from './deliver.ts';
import { decodeBody } from './encodings.ts';
import { refusalFor } from './limits.ts';
import { ProviderService } from './provider.service.ts';
import { TurnRelay, type Relayed, type TurnServices } from './turn-relay.ts';

/** Relays the requests that carry a conversation: as turns if they can be read, else as they came. */
@Injectable()
export class ConversationRelayService {
  private readonly services: TurnServices;

  constructor(
    private readonly recent: RecentRequestsService,
    private readonly bodies: BodyPool,
    private readonly planner: PlannerService,
    private readonly metering: MeteringService,
    private readonly exchanges: Exchanges,
    private readonly logger: Logger,
    journal: JournalService,
    provider: ProviderService,
    compaction: Compaction,
    models: ModelTable,
  ) {
    this.services = { recent, journal, provider, compaction, models };
  }

  async relay(call: Call, format: WireFormat): Promise<RequestOutcome> {
    const adapter = adapterFor(format);
    // Usage has to be read from the reply, and a compressor would hold back its events.
    call.headers['accept-encoding'] = 'identity';
    const received = await this.receive(call, adapter);
    return received instanceof TurnRelay
      ? this.announce(await received.run())
      : this.relayUnread(call, adapter, received);
  }

  /** The bare body, if it cannot be a turn. */
  private async receive(call: Call, adapter: Adapter): Promise<TurnRelay | Buffer> {
    const thread = this.recent.likelyThread(call.caller.member, call.request.headers);
    const ahead = thread && this.services.journal.readAhead(thread);
    const sent = await readBody(call.request, call.seat, this.bodies);
    return (
      (await this.prepare(call, adapter, sent, ahead).catch((error: unknown) => this.excuse(error))) ?? sent
    );
  }

  private async prepare(
    call: Call,
    adapter: Adapter,
    sent: Buffer,
    ahead: ReadAhead | undefined,
  ): Promise<TurnRelay | undefined> {
    const [at, arrivedAt] = [Date.now(), performance.now()];
    const {
      caller,
      path,
      seat,
      request: { headers },
    } = call;
    const body = await decodeBody(sent, headers['content-encoding'], seat);
    const request = body && (await this.recent.read(adapter, caller.member, body, { path, headers }));
    if (!request) return undefined;
    const plan = await this.planner.plan(request.conversation, caller, headers, at, ahead);
    return new TurnRelay(this.services, { call, adapter, arrivedAt }, { sent, decoded: body, request }, plan);
  }

  /** Short of a limit, no failure of ours may fail the agent's request. */
  private excuse(error: unknown): undefined {
    if (refusalFor(error)) throw error;
    this.logger.error({ error }, 'Could not prepare a request, so it goes as it came');
  }

  private async relayUnread(call: Call, adapter: Adapter, body: Buffer): Promise<RequestOutcome> {
    const reply = decoded(
      await this.services.provider.send(call, { path: call.path, headers: call.headers, body }),
    );
    const reader = adapter.readReply();
    const delivery = await deliver(call, reply, {
      headers: passedThrough('not_understood'),
      watch: (chunk) => reader.push(chunk),
    });
    const summary = reader.end();
    if (summary.usage) this.metering.countUnread(summary.usage, isSubscription(call.request.headers));
    return outcomeOf(reply.status, delivery, summary);
  }

  private announce({ exchange, outcome, error, wasRecovered }: Relayed): RequestOutcome {
    const { turn, steer, adoption, usage, status, totalMs } = exchange;
    if (wasRecovered) this.metering.countRecovery('unbound_thinking');
    const { mode, reason, tool } = steer;
    const fields = {
      model: turn.conversation.model.slice(0, 80),
      status,
      outcome,
      error,
      mode,
      reason,
      tool,
      compaction: adoption.reason,
      usage,
      ms: Math.round(totalMs),
    };
    if (outcome === 'ok' || outcome === 'client_left') this.logger.info(fields, 'Relayed a request');
    else this.logger.warn(fields, 'The provider failed a request');
    this.exchanges.emit('finished', exchange);
    return outcome;
  }
}
