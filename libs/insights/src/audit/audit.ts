import type { Billing } from '../book/entry.ts';
import { DAY, startOf } from '../time.ts';
import { USUAL_TOKENS_PER_BYTE } from './prefix.ts';
import type { Roster, ToolGroup } from './roster.ts';
import { AUDITED_DAYS, type RosterDay, type Setup } from './setups.ts';

export interface Weight {
  /** In the latest request. */
  readonly tokens: number;
  readonly dollarsPerRequest: number;
  readonly dollarsPerWeek: number;
}

export interface AuditedGroup extends Weight, Readonly<ToolGroup> {
  /** How many replies called the server since the client was first seen. */
  readonly calls: number;
  readonly lastCalledAt?: number;
}

export interface ClientAudit {
  readonly client: string;
  readonly model: string;
  readonly billing: Billing;
  readonly isPriced: boolean;
  readonly firstAt: number;
  readonly lastAt: number;
  /** The requests and days that the dollars come from. Under seven days, the week is projected. */
  readonly requests: number;
  readonly days: number;
  /** False when no conversation was seen from its start, so tokens are estimated from bytes alone. */
  readonly isCounted: boolean;
  readonly prefix: Weight;
  readonly instructions: Weight;
  /** The heaviest first. */
  readonly groups: readonly AuditedGroup[];
}

const loadedBytes = (groups: readonly ToolGroup[]) => groups.reduce((sum, group) => sum + group.bytes, 0);

function auditOf(
  setup: Setup,
  { roster, bytes, at, ...latest }: NonNullable<Setup['latest']>,
  now: number,
): ClientAudit {
  const since = startOf(DAY, now) - AUDITED_DAYS * DAY;
  const sum = (figure: (day: RosterDay, roster: Roster) => number): number =>
    setup.rosters
      .flatMap((each) => each.days.map((day) => (day.at >= since ? figure(day, each.roster) : 0)))
      .reduce((total, each) => total + each, 0);

  const requests = sum((day) => day.requests);
  const days = Math.max(1, (now - Math.max(since, setup.firstAt)) / DAY);
  const tokensPerByte = setup.tokensPerByte ?? USUAL_TOKENS_PER_BYTE;
  const meanTokenDollars = sum((day) => day.tokenDollars) / requests;
  const weigh = (size: number, byteDollars: (day: RosterDay, roster: Roster) => number): Weight => ({
    tokens: Math.round(size * tokensPerByte),
    dollarsPerRequest: size * tokensPerByte * meanTokenDollars,
    dollarsPerWeek: (sum(byteDollars) * tokensPerByte * AUDITED_DAYS) / days,
  });
  const auditGroup = (group: ToolGroup): AuditedGroup => {
    const isSame = (each: { server?: string }) => each.server === group.server;
    const calls = setup.calls.find(isSame);
    const weight = weigh(
      group.bytes,
      (day, { groups }) => day.tokenDollars * loadedBytes(groups.filter(isSame)),
    );
    return { ...group, ...weight, calls: calls?.count ?? 0, lastCalledAt: calls?.lastAt };
  };

  return {
    ...latest,
    client: setup.client,
    firstAt: setup.firstAt,
    lastAt: at,
    requests,
    days: Math.floor(days),
    isCounted: setup.tokensPerByte !== undefined,
    prefix: weigh(bytes, (day) => day.byteDollars),
    instructions: weigh(
      bytes - loadedBytes(roster.groups),
      (day, { groups }) => day.byteDollars - day.tokenDollars * loadedBytes(groups),
    ),
    groups: roster.groups.map(auditGroup).sort((a, b) => b.bytes - a.bytes),
  };
}

/** One for each client used in the last week, the latest first. */
export const auditsOf = (setups: readonly Setup[], now: number): ClientAudit[] =>
  setups
    .flatMap((setup) => (setup.latest ? auditOf(setup, setup.latest, now) : []))
    .filter((audit) => audit.requests)
    .reverse();
