import type {
  Attempt,
  Candidate,
  Conversation,
  History,
  LedgerRecord,
  Outcome,
  PastRequest,
  PlacedEdit,
  Proposal,
  ReplyIdentity,
  Step,
  Stub,
} from '@jev/conversation';

interface Exchange {
  readonly attempt: Attempt;
  outcome?: Outcome;
}

/** A history, as far as it has been matched with the log. */
interface Trail extends Pick<History, 'past' | 'base' | 'edits'> {
  readonly steps: readonly Step[];
}

const NO_TRAIL: Trail = { steps: [], past: [], edits: [] };

/** Whether a reply that no outcome names may be this one's. A signature that got through would have been noted. */
const mayHaveGiven = ({ outcome }: Exchange, reply: ReplyIdentity): boolean =>
  !outcome || (outcome.status === 'cut_short' && !reply.isSigned);

const recordsOf = ({ attempt, outcome }: Exchange): LedgerRecord[] =>
  outcome ? [attempt, outcome] : [attempt];

/** A thread's records, indexed to answer one question: what has been done on this history? */
export class ThreadLog {
  readonly #byId = new Map<string, Exchange>();
  readonly #byAnchor = new Map<string, Exchange[]>();
  readonly #candidates = new Map<string, Candidate>();
  readonly #refused: Attempt[] = [];
  readonly #paidFor = new Set<string>();
  #jevDollars = 0;
  /** The latest one. The next request usually only adds a step to it. */
  #trail = NO_TRAIL;

  /** Whether it holds any attempt but those at this anchor. */
  goesBeyond(anchor: string): boolean {
    return this.#byAnchor.size > Number(this.#byAnchor.has(anchor));
  }

  get hasEdits(): boolean {
    return [...this.#byId.values()].some(({ attempt }) => attempt.edits.length);
  }

  /** Adding a record again changes nothing. Returns those that were news. */
  add(records: readonly LedgerRecord[]): LedgerRecord[] {
    return records.filter((record) => {
      if (record.type === 'attempt') return this.#addAttempt(record);
      return record.type === 'outcome' ? this.#addOutcome(record) : this.#addProposal(record);
    });
  }

  historyOf({ steps }: Conversation): History {
    const { past, base, edits } = (this.#trail = this.#follow(steps));
    const retried = this.#byAnchor.get(steps.at(-1)!.anchor)?.at(-1);
    return {
      edits,
      base,
      past,
      retried: retried?.outcome?.status === 'refused' ? undefined : retried?.attempt,
      refused: this.#refused,
      candidates: this.#candidates,
      jevDollars: this.#jevDollars,
    };
  }

  /** The records of the request that this step's reply answered, for a thread to take over. */
  recordsBehind(step: Step): LedgerRecord[] {
    const exchange = this.#behind(step);
    return exchange ? recordsOf(exchange) : [];
  }

  /** What `other` lacks, if it is this log less its tail. Undefined if it was begun afresh. */
  lostFrom(other: ThreadLog): LedgerRecord[] | undefined {
    const exchanges = [...this.#byId.values()];
    const kept = ({ attempt }: Exchange) => other.#byId.get(attempt.id);
    if (!exchanges[0] || !kept(exchanges[0])) return undefined;
    return exchanges.filter((exchange) => !kept(exchange)?.outcome).flatMap(recordsOf);
  }

  findStub(originalId: string): Stub | undefined {
    const edits = [...this.#byId.values()].flatMap(({ attempt }) => attempt.edits);
    return edits
      .flatMap((edit) => (edit.kind === 'stubs' ? edit.stubs : []))
      .find((stub) => stub.originalId === originalId);
  }

  #addAttempt(attempt: Attempt): boolean {
    if (this.#byId.has(attempt.id)) return false;
    const exchange = { attempt, outcome: undefined };
    this.#reconsider(attempt);
    this.#byId.set(attempt.id, exchange);
    if (!this.#byAnchor.get(attempt.anchor)?.push(exchange)) this.#byAnchor.set(attempt.anchor, [exchange]);
    return true;
  }

  #addOutcome(outcome: Outcome): boolean {
    const exchange = this.#byId.get(outcome.attempt);
    if (!exchange || exchange.outcome) return false;
    exchange.outcome = outcome;
    this.#reconsider(exchange.attempt);
    if (outcome.status === 'refused') this.#refused.push(exchange.attempt);
    return true;
  }

  #addProposal({ anchor, candidates, jevDollars }: Proposal): boolean {
    for (const candidate of candidates) this.#candidates.set(candidate.stub.callId, candidate);
    if (jevDollars && !this.#paidFor.has(anchor)) {
      this.#paidFor.add(anchor);
      this.#jevDollars += jevDollars;
    }
    return candidates.length > 0;
  }

  /** News of the request being made leaves the trail true; news of any other may not. */
  #reconsider({ anchor }: Attempt): void {
    if (anchor !== this.#trail.steps.at(-1)?.anchor) this.#trail = NO_TRAIL;
  }

  #follow(steps: readonly Step[]): Trail {
    const known = this.#trail;
    // Steps are shared between requests only as a prefix, and never the last one.
    const shared = known.steps.findLastIndex((step, index) => step.reply && step === steps[index]) + 1;
    const past = known.past.slice(0, known.past.findLastIndex(({ step }) => step < shared) + 1);
    for (let step = shared; step < steps.length - 1; step++) {
      const exchange = this.#behind(steps[step]!);
      if (exchange) past.push({ step, attempt: exchange.attempt, usage: exchange.outcome?.usage });
    }
    const latest = this.#wentOnWithoutUs(steps, past) ? undefined : past.at(-1)?.attempt;
    const base = latest?.edits.length ? latest.id : latest?.base;
    const hasSameEdits = base === known.base && (known.edits.at(-1)?.step ?? Infinity) < shared;
    return { steps, past, base, edits: hasSameEdits ? known.edits : this.#editsFrom(base, steps) };
  }

  /**
   * A client that resumes without the gateway drops the thinking that was bound to our edits, and
   * its new thinking is bound to their absence. Back on the gateway, replaying them would void it.
   */
  #wentOnWithoutUs(steps: readonly Step[], past: readonly PastRequest[]): boolean {
    const isSigned = ({ reply }: Step) => reply?.isSigned;
    // Only a signed reply has more than one mark.
    const wasSigned = ({ attempt }: PastRequest) =>
      (this.#byId.get(attempt.id)?.outcome?.marks.length ?? 0) > 1;
    return (
      steps.slice((past.at(-1)?.step ?? 0) + 1).some(isSigned) &&
      past.some(wasSigned) &&
      !past.some(({ step }) => isSigned(steps[step]!))
    );
  }

  /** Conversations that share a prefix may have been treated differently there; the reply tells which this is. */
  #behind({ anchor, reply }: Step): Exchange | undefined {
    const exchanges = this.#byAnchor.get(anchor);
    return (
      exchanges?.findLast(({ outcome }) => outcome?.marks.includes(reply!.mark)) ??
      exchanges?.findLast((exchange) => mayHaveGiven(exchange, reply!))
    );
  }

  /** Follows the chain of attempts that made edits. Any that a later attempt skipped are thereby retired. */
  #editsFrom(base: string | undefined, steps: readonly Step[]): PlacedEdit[] {
    const edits: PlacedEdit[] = [];
    let attempt = this.#byId.get(base ?? '')?.attempt;
    for (let step = steps.length - 2; attempt && step >= 0; step--) {
      if (attempt.anchor !== steps[step]!.anchor) continue;
      for (let index = attempt.edits.length - 1; index >= 0; index--)
        edits.push({ step, edit: attempt.edits[index]! });
      attempt = this.#byId.get(attempt.base ?? '')?.attempt;
    }
    return edits.reverse();
  }
}
