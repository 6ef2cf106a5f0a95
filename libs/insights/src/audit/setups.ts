import type { Billing, Entry } from '../book/entry.ts';
import { touch } from '../book/lists.ts';
import { DAY, startOf } from '../time.ts';
import type { Roster } from './roster.ts';

/** A day's requests under one roster. */
export interface RosterDay {
  readonly at: number;
  requests: number;
  /** Summed over the requests: what one more token in each would have cost. */
  tokenDollars: number;
  /** The same, weighted by the bytes of each prefix. */
  byteDollars: number;
}

/** How one member's client is set up, as its requests show. */
export interface Setup {
  readonly client: string;
  readonly firstAt: number;
  /** The main agent's latest request. */
  latest?: { at: number; model: string; billing: Billing; isPriced: boolean; roster: Roster; bytes: number };
  /** As last measured. */
  tokensPerByte?: number;
  /** Projects and subagents each have their own. */
  readonly rosters: { readonly roster: Roster; readonly days: RosterDay[] }[];
  readonly calls: { readonly server: string; count: number; lastAt: number }[];
}

export const AUDITED_DAYS = 7;
const KEPT = { clients: 8, rosters: 30, servers: 200 };

export function addToSetups(setups: Setup[], entry: Entry): void {
  const { prefix, client, at, model, billing, isPriced } = entry;
  if (!prefix) return;
  const setup = touch(
    setups,
    KEPT.clients,
    (each) => each.client === client,
    () => ({ client, firstAt: at, rosters: [], calls: [] }),
  );
  for (const server of prefix.called) {
    const calls = touch(
      setup.calls,
      KEPT.servers,
      (each) => each.server === server,
      () => ({ server, count: 0, lastAt: at }),
    );
    calls.count++;
    calls.lastAt = at;
  }

  const isUsed = (each: { roster: Roster }) => each.roster.id === prefix.rosterId;
  const roster = prefix.roster ?? setup.rosters.findLast(isUsed)?.roster;
  if (!roster) return;
  const { days } = touch(setup.rosters, KEPT.rosters, isUsed, () => ({ roster, days: [] }));
  const dayAt = startOf(DAY, at);
  const day = touch(
    days,
    AUDITED_DAYS + 1,
    (each) => each.at === dayAt,
    () => ({ at: dayAt, requests: 0, tokenDollars: 0, byteDollars: 0 }),
  );
  day.requests++;
  day.tokenDollars += prefix.tokenDollars;
  day.byteDollars += prefix.tokenDollars * prefix.bytes;

  if (entry.role !== 'main') return;
  setup.latest = { at, model, billing, isPriced, roster, bytes: prefix.bytes };
  setup.tokensPerByte = prefix.tokensPerByte ?? setup.tokensPerByte;
}
