import type { Attempt, Conversation, History, PastRequest } from '@jev/conversation';
import type { ModelTable } from '@jev/economics';
import { cutsOf, NO_CUTS } from './cuts.ts';
import type { Sent } from './forecast.ts';
import type { Moment } from './outlook.ts';
import { settle } from './settlement.ts';
import { NEW_STANDING, type Standing } from './standing.ts';

export interface Situation {
  readonly conversation: Conversation;
  readonly history: History;
  /** Unix milliseconds. */
  readonly at: number;
}

/** Gives the standing after a past request. */
export type Advance = (moment: Moment, request: PastRequest, history: History) => Standing;

/**
 * Works out a conversation's standing from its past requests, so that every gateway reaches the same one.
 * It remembers the latest, and so as a rule takes in one request each time.
 */
export class Standings {
  readonly #after = new WeakMap<Attempt, Standing>();

  constructor(
    private readonly models: ModelTable,
    private readonly timeScale: number,
    private readonly advance: Advance,
  ) {}

  momentOf({ conversation, history, at }: Situation): Moment {
    const { past } = history;
    const momentAt = (step: number, time: number, model: string, standing: Standing): Moment => ({
      conversation,
      step,
      at: time / this.timeScale,
      spec: this.models.lookup(model),
      standing,
    });
    let known = past.findLastIndex(({ attempt }) => this.#after.has(attempt));
    let standing = known < 0 ? NEW_STANDING : this.#after.get(past[known]!.attempt)!;
    if (known > 0) this.#after.delete(past[known - 1]!.attempt);
    for (let index = known + 1; index < past.length; index++) {
      const { step, attempt, usage } = past[index]!;
      const moment = momentAt(step, attempt.at, attempt.overrides.model ?? attempt.model, standing);
      standing = this.advance(moment, past[index]!, history);
      // Usage that is missing may still be on its way from another gateway.
      if (!usage) continue;
      if (known >= 0) this.#after.delete(past[known]!.attempt);
      this.#after.set(attempt, standing);
      known = index;
    }
    return momentAt(conversation.steps.length - 1, at, conversation.model, standing);
  }

  /** Spares the next request from settling this one again. */
  remember(sent: Attempt, standing: Standing): void {
    this.#after.set(sent, basedOn(sent, standing));
  }
}

export const newsOf = ({ edits, overrides }: Attempt): Sent => ({
  edits,
  breakpoints: overrides.breakpoints,
});

const basedOn = ({ id, edits, base }: Attempt, standing: Standing): Standing => ({
  ...standing,
  base: edits.length ? id : base,
});

/** Edits can be retired, as when a client went on without the gateway. The history has the last word. */
export function withEditsInForce(moment: Moment, base: string | undefined, { edits }: History): Moment {
  const { conversation, step, standing } = moment;
  if (standing.base === base) return moment;
  const inForce = base ? edits.flatMap((placed) => (placed.step < step ? placed.edit : [])) : [];
  const cuts = cutsOf(conversation, inForce, NO_CUTS);
  return { ...moment, standing: { ...standing, base, cuts, setAside: base ? standing.setAside : 0 } };
}

/** Takes in a request as it was really sent. */
export const asSent: Advance = (unchecked, { attempt, usage }, history) => {
  const moment = withEditsInForce(unchecked, attempt.base, history);
  return basedOn(attempt, settle(moment, newsOf(attempt), usage).standing);
};
