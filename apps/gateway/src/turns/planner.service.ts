import type { IncomingHttpHeaders } from 'node:http';
import type { Conversation, LedgerRecord } from '@jev/conversation';
import { isRetry, type Intent } from '@jev/engine';
import { Injectable } from '@nestjs/common';
import {
  Compaction,
  Holdout,
  Steering,
  Switchboard,
  type Adoption,
  type Arms,
  type Caller,
  type Steer,
  type Turn,
} from '../ports/index.ts';
import { JournalService, type ReadAhead } from './journal.service.ts';
import { originOf } from './origin.ts';

/** What the policies want done to a turn. Nothing of it has been stored. */
export interface Plan {
  readonly turn: Turn;
  readonly arms: Arms;
  readonly steer: Steer;
  readonly adoption: Adoption;
  readonly inherited: readonly LedgerRecord[];
}

export const intentOf = ({ steer, adoption }: Plan): Intent => ({
  edits: [...adoption.edits, ...steer.hints],
  overrides: { breakpoints: adoption.breakpoints, ...steer.overrides },
  notes: { steering: steer.notes, compaction: adoption.notes },
});

/** The plan as it stands once its changes have been given up, so that none is claimed that was not sent. */
export const abandoned = (plan: Plan, reason: string): Plan => ({
  ...plan,
  steer: { ...plan.steer, mode: 'passthrough', reason, hints: [], overrides: {}, directCall: undefined },
  adoption: { reason, edits: [] },
});

@Injectable()
export class PlannerService {
  constructor(
    private readonly journal: JournalService,
    private readonly switchboard: Switchboard,
    private readonly holdout: Holdout,
    private readonly steering: Steering,
    private readonly compaction: Compaction,
  ) {}

  async plan(
    conversation: Conversation,
    caller: Caller,
    headers: IncomingHttpHeaders,
    at: number,
    ahead?: ReadAhead,
  ): Promise<Plan> {
    const { thread, history, isCurrent, inherited } = await this.journal.open(
      caller.member,
      conversation,
      at,
      ahead,
    );
    const usual = this.switchboard.switchesFor(caller);
    const isOff = !isCurrent || String(headers['x-jev-gateway']).toLowerCase() === 'off';
    const switches = isOff ? ({ ...usual, routing: 'off', compaction: 'off' } as const) : usual;
    const met = {
      caller,
      origin: originOf(headers, thread.root),
      conversation,
      thread,
      history,
      switches,
      at,
    };
    const turn =
      history.retried && !isRetry(met) ? { ...met, history: { ...history, retried: undefined } } : met;

    const arms = this.holdout.armsOf(turn);
    const steer = await this.steering.decide(turn, arms.steering);
    const adoption = this.compaction.adopt(turn, arms.compaction);
    return {
      turn,
      arms,
      inherited,
      adoption,
      steer: isCurrent ? steer : { ...steer, reason: 'ledger_unavailable' },
    };
  }
}
