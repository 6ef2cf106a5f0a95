import { buffer } from 'node:stream/consumers';
import type { Adapter, ParsedRequest } from '@jev/adapters';
import type { Attempt } from '@jev/conversation';
import type { ModelTable } from '@jev/economics';
import { changesOf, hasNews, isRecovery, newAttempt, remedyFor } from '@jev/engine';
import type { RequestOutcome } from '../metering/metering.service.ts';
import type { Compaction, DirectCall, Exchange } from '../ports/index.ts';
import type { JournalService } from '../turns/journal.service.ts';
import { Logbook } from '../turns/logbook.ts';
import { abandoned, intentOf, type Plan } from '../turns/planner.service.ts';
import type { RecentRequestsService } from '../turns/recent-requests.service.ts';
import type { ProviderReply } from './arrival.ts';
import type { Call } from './call.ts';
import { decisionHeaders } from './decision-headers.ts';
import { decoded, deliver, outcomeOf } from './deliver.ts';
import type { ProviderService } from './provider.service.ts';

export interface TurnServices {
  readonly recent: RecentRequestsService;
  readonly journal: JournalService;
  readonly provider: ProviderService;
  readonly compaction: Compaction;
  readonly models: ModelTable;
}

export interface Received {
  readonly call: Call;
  readonly adapter: Adapter;
  /** On the `performance` clock. */
  readonly arrivedAt: number;
}

/** A request's body, as it came and as it was understood. */
export interface Payload {
  readonly sent: Buffer;
  readonly decoded: Buffer;
  readonly request: ParsedRequest;
}

export interface Relayed {
  readonly exchange: Exchange;
  readonly outcome: RequestOutcome;
  readonly error?: string;
  readonly wasRecovered: boolean;
}

const mayBeOurFault = ({ status }: ProviderReply): boolean => status === 400 || status === 422;

/** One turn's way to the provider and back: store the new edits, send, withdraw what is refused, deliver. */
export class TurnRelay {
  #attempt: Attempt;
  readonly #logbook: Logbook;
  #addedMs: number | undefined;

  constructor(
    private readonly services: TurnServices,
    private readonly received: Received,
    /** Let go of once the reply has begun. */
    private payload: Payload | undefined,
    private plan: Plan,
  ) {
    this.#attempt = newAttempt(plan.turn, intentOf(plan));
    this.#logbook = new Logbook(services.journal, plan.turn, plan.inherited);
  }

  async run(): Promise<Relayed> {
    await this.#storeOrGiveUpEdits();
    const { directCall } = this.plan.steer;
    const reply = directCall ? this.#answerDirectly(directCall) : await this.#sendUntilAccepted();
    this.payload = undefined;

    const { call, adapter, arrivedAt } = this.received;
    const { turn, arms, steer, adoption } = this.plan;
    if (reply.status === 200 && !reply.isEarly) this.services.recent.noteAnswered(turn.conversation);
    const reader = adapter.readReply();
    const hiddenTokens =
      reply.status === 200 ? this.services.compaction.tokensToReport(turn, this.#attempt) : 0;
    const delivery = await deliver(call, reply, {
      headers: decisionHeaders(this.plan),
      watch: (chunk) => reader.push(chunk),
      transform: hiddenTokens ? (chunks) => adapter.addInputTokens(chunks, hiddenTokens) : undefined,
    });
    const summary = reader.end();
    const { marks, error } = summary;
    const usage = directCall ? undefined : summary.usage;
    const outcome = outcomeOf(reply.status, delivery, summary);
    if (reply.status !== 200) this.#logbook.conclude(this.#attempt, 'failed');
    else this.#logbook.conclude(this.#attempt, outcome === 'ok' ? 'answered' : 'cut_short', marks, usage);

    const { status } = reply;
    const exchange = {
      turn,
      arms,
      steer,
      adoption,
      sent: this.#attempt.overrides,
      status,
      usage,
      bill: usage && this.services.compaction.settle(turn, arms.compaction, this.#attempt, usage),
      addedMs: this.#addedMs ?? 0,
      totalMs: performance.now() - arrivedAt,
    };
    return { exchange, outcome, error, wasRecovered: isRecovery(this.#attempt) && status === 200 };
  }

  /** An edit that is not safely stored could not be replayed, so it is not made. */
  async #storeOrGiveUpEdits(): Promise<void> {
    if (!this.#attempt.edits.length || (await this.#logbook.store(this.#attempt))) return;
    // The write may yet land, and must then not pass for a request that was sent.
    this.#logbook.conclude(this.#attempt, 'failed');
    this.plan = abandoned(this.plan, 'ledger_unavailable');
    this.#attempt = newAttempt(this.plan.turn, intentOf(this.plan));
  }

  async #sendUntilAccepted(): Promise<ProviderReply> {
    const rejected: Attempt[] = [];
    let isAccepted = false;
    let lastRejection: ProviderReply | undefined;
    try {
      for (;;) {
        const reply = await this.#send();
        isAccepted = reply.status === 200;
        if (!mayBeOurFault(reply)) return reply;
        const error = await buffer(reply.body as AsyncIterable<Buffer>);
        // A client may know how to mend unbound thinking, but not an error about our recovery.
        if (!isRecovery(this.#attempt)) lastRejection = { ...reply, body: [error] };
        const remedy = remedyFor(this.#attempt, this.received.adapter.isUnboundThinking(error));
        if (!remedy) return lastRejection!;
        rejected.push(this.#attempt);
        this.#attempt = newAttempt(this.plan.turn, remedy);
        // A recovery cannot wait for a ledger that is down. If its record is lost, it is only made again.
        if (isRecovery(this.#attempt)) this.#logbook.note(this.#attempt);
        this.plan = abandoned(this.plan, this.#reasonForResending());
      }
    } catch (error) {
      this.#logbook.conclude(this.#attempt, 'failed');
      throw error;
    } finally {
      // Our changes were the cause only if the same request then went through without them.
      const wasOurs = isAccepted && !isRecovery(this.#attempt);
      for (const attempt of rejected)
        this.#logbook.conclude(attempt, wasOurs && hasNews(attempt) ? 'refused' : 'failed');
    }
  }

  #reasonForResending(): string {
    if (isRecovery(this.#attempt)) return 'unbound_thinking_dropped';
    const { mode, hints } = this.plan.steer;
    return `upstream_rejected_${mode !== 'passthrough' ? mode : hints.length ? 'hint' : 'compaction'}`;
  }

  async #send(): Promise<ProviderReply> {
    const { call, arrivedAt } = this.received;
    const { request, sent, decoded: original } = this.payload!;
    const { turn } = this.plan;
    const { bindsThinking } = this.services.models.lookup(turn.conversation.model);
    const { body, path, headers: added } = request.rewrite(changesOf(turn, this.#attempt, bindsThinking));
    const isEdited = body !== original;
    const headers = Object.assign({}, call.headers, added);
    if (isEdited) delete headers['content-encoding'];

    this.#addedMs ??= performance.now() - arrivedAt;
    return decoded(await this.services.provider.send(call, { path, headers, body: isEdited ? body : sent }));
  }

  #answerDirectly({ tool, input }: DirectCall): ProviderReply {
    const { contentType, body } = this.payload!.request.replyWithCall(tool, input);
    this.#addedMs = performance.now() - this.received.arrivedAt;
    return {
      status: 200,
      headers: { 'content-type': contentType },
      body: [Buffer.from(body)],
    };
  }
}
