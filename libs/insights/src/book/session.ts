import type { Feature } from '../holdout/arms.ts';
import { isSteered, type Assignment, type Entry } from './entry.ts';

/** From a prompt to the last reply before the next one, with what subagents did meanwhile. */
export interface UserTurn {
  readonly id: string;
  readonly model: string;
  readonly at: number;
  endAt: number;
  taskKind?: string;
  requests: number;
  dollars: number;
  isSteered: boolean;
  /** The features whose comparison it counts in. */
  readonly trials: readonly Feature[];
}

/** A conversation with its subagents: the unit that the holdout draws. */
export interface Session extends Assignment {
  readonly id: string;
  lastAt: number;
  /** When it was last used before its first long pause. */
  pausedAt?: number;
  readonly turns: UserTurn[];
}

/** Gateways report in batches, so a request may arrive after those of a few later turns. */
const TURNS_SEARCHED = 8;

export const openSession = (entry: Entry): Session => ({
  id: entry.session,
  ...entry.assignment,
  lastAt: entry.endAt,
  turns: [],
});

function turnOf(session: Session, entry: Entry): UserTurn | undefined {
  const recent = session.turns.slice(-TURNS_SEARCHED);
  if (entry.role !== 'main') return recent.findLast((turn) => turn.at <= entry.at);
  const known = recent.findLast((turn) => turn.id === entry.turn);
  if (known) return known;
  const { turn: id, model, at, endAt, active, assignment } = entry;
  // Under another share the conversation may be in another arm.
  const trials = assignment.share === session.share ? active : [];
  session.turns.push({ id, model, at, endAt, requests: 0, dollars: 0, isSteered: false, trials });
  return session.turns.at(-1);
}

/** Held-out requests ask Jev only to label the task, which a team without steering would not pay for. */
const costOf = ({ dollars, jevDollars, assignment }: Entry): number =>
  dollars + jevDollars.compaction + (assignment.arms.steering === 'treated' ? jevDollars.steering : 0);

export function addToSession(session: Session, entry: Entry, pauseMs: number): void {
  if (entry.endAt - session.lastAt > pauseMs) session.pausedAt ??= session.lastAt;
  session.lastAt = Math.max(session.lastAt, entry.endAt);

  const turn = turnOf(session, entry);
  if (!turn) return;
  turn.requests++;
  // A failed request is free in the control arm, so Jev's part in it is left out of both.
  if (entry.dollars || entry.decision.mode === 'direct') turn.dollars += costOf(entry);
  turn.isSteered ||= isSteered(entry);
  if (entry.role !== 'main') return;
  turn.endAt = Math.max(turn.endAt, entry.endAt);
  turn.taskKind ??= entry.decision.taskKind;
}
