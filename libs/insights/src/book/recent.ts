import type { Arms } from '../holdout/arms.ts';
import type { Billing, Decision, Entry } from './entry.ts';
import { pushBounded, touch } from './lists.ts';
import { addTotals, noTotals, totalsOf, type Totals } from './totals.ts';

export type ContextPoint = [request: number, context: number, cached: number, setAside: number];

export interface RecentConversation {
  readonly session: string;
  readonly client: string;
  readonly repository?: string;
  readonly billing: Billing;
  readonly arms: Arms;
  model: string;
  lastAt: number;
  readonly totals: Totals;
  /** The main agent's latest requests. */
  readonly points: ContextPoint[];
}

export type RecentDecision = Decision & Pick<Entry, 'at' | 'session' | 'model'>;

/** The detail that the dashboard shows, oldest first. */
export interface Recent {
  readonly conversations: RecentConversation[];
  readonly decisions: RecentDecision[];
  readonly jevMs: number[];
}

const KEPT = { conversations: 20, points: 400, decisions: 50, jevMs: 200 };

const openConversation = (entry: Entry): RecentConversation => ({
  session: entry.session,
  client: entry.client,
  repository: entry.repository,
  billing: entry.billing,
  arms: entry.assignment.arms,
  model: entry.model,
  lastAt: entry.endAt,
  totals: noTotals(),
  points: [],
});

export function addToRecent(recent: Recent, entry: Entry): void {
  const { at, session, model, decision, contextTokens, cachedTokens, savedTokens } = entry;
  const conversation = touch(
    recent.conversations,
    KEPT.conversations,
    (each) => each.session === session,
    () => openConversation(entry),
  );
  conversation.lastAt = Math.max(conversation.lastAt, entry.endAt);
  addTotals(conversation.totals, totalsOf(entry));
  if (entry.role === 'side') return;

  pushBounded(recent.decisions, { at, session, model, ...decision }, KEPT.decisions);
  if (decision.jevMs !== undefined) pushBounded(recent.jevMs, decision.jevMs, KEPT.jevMs);
  if (entry.role === 'subagent' || !contextTokens) return;

  const request = (conversation.points.at(-1)?.[0] ?? 0) + 1;
  conversation.model = model;
  pushBounded(conversation.points, [request, contextTokens, cachedTokens, savedTokens], KEPT.points);
}
