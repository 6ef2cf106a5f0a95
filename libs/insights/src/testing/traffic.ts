import { openLedger } from '@jev/ledger';
import type { Prefix } from '../audit/prefix.ts';
import type { Entry } from '../book/entry.ts';
import { armsOf, FEATURES } from '../holdout/arms.ts';
import { PAUSE_MS } from '../holdout/trials.ts';
import { Shelf } from '../store/shelf.ts';
import { DAY, HOUR } from '../time.ts';
import { seeded, type Random } from './simulation.ts';

/** A one-dollar request, of a turn that nothing was done to. */
export function anEntry(fields: Partial<Entry> = {}, decision: Partial<Entry['decision']> = {}): Entry {
  const { at = Date.now(), session = 'session', assignment = { share: 0, arms: armsOf('', '', 0) } } = fields;
  return {
    at,
    endAt: at + 1000,
    session,
    client: 'claude-code',
    model: 'claude-opus-5-6',
    role: 'main',
    turn: 'first',
    billing: 'api',
    isPriced: true,
    assignment,
    active: FEATURES,
    decision: {
      mode: 'passthrough',
      reason: 'no_tools',
      compactionReason: 'no_plan',
      newStubs: 0,
      ...decision,
    },
    contextTokens: 1000,
    cachedTokens: 0,
    savedTokens: 0,
    dollars: 1,
    savedDollars: 0,
    shadowDollars: 0,
    jevDollars: { steering: 0, compaction: 0 },
    ...fields,
  };
}

export interface Traffic {
  readonly members: readonly string[];
  /** For each member. */
  readonly conversations: number;
  readonly days: number;
  readonly share: number;
}

/** `steering` is what it multiplies a turn's requests by. */
const WORK = [
  {
    client: 'claude-code',
    model: 'claude-opus-5-6',
    taskKind: 'debugging',
    mode: 'hint',
    tool: 'Bash',
    steering: 0.8,
  },
  {
    client: 'codex',
    model: 'gpt-5.5',
    taskKind: 'feature',
    mode: 'forced',
    tool: 'exec_command',
    steering: 1.7,
  },
];
const REPOSITORIES = ['acme/billing', 'acme/storefront', 'acme/infra', 'acme/search'];
const PER_TOKEN = { read: 0.2e-6, write: 5e-6 };
const PREFIX_TOKENS = 24_000;

const SERVERS = [undefined, 'github', 'linear', 'sentry'].map((server, index) => ({
  server,
  tools: 12 + index,
  bytes: 24_000 / (index + 1),
  deferredTools: 0,
  deferredBytes: 0,
}));

const prefixAt = (request: number): Prefix => ({
  rosterId: 'usual',
  roster: request ? undefined : { id: 'usual', groups: SERVERS },
  bytes: PREFIX_TOKENS * 4,
  tokenDollars: PER_TOKEN.read,
  called: request === 2 ? ['github'] : [],
});

/** Context grows with each result, and where compaction is on, half of it is set aside now and then. */
function* conversation(
  member: string,
  share: number,
  start: number,
  { uniform, normal }: Random,
): Iterable<Entry> {
  const pick = <Item>(items: Item[]) => items[Math.floor(uniform() * items.length)]!;
  const session = uniform().toString(16).slice(2);
  const { steering, client, model, ...steered } = pick(WORK);
  const assignment = { share, arms: armsOf(member, session, share) };
  const common = { session, client, model, assignment, repository: pick(REPOSITORIES) };
  const isTreated = assignment.arms.steering === 'treated';
  let [at, context, savedTokens] = [start, 0, 0];

  for (let turn = 0, turns = 2 + uniform() * 5; turn < turns; turn++, at += 60_000) {
    const requests = Math.exp(2.1 + 0.5 * normal()) * (isTreated ? steering : 1);
    for (let request = 0; request < requests; request++) {
      const compacts = assignment.arms.compaction === 'treated' && context > 110_000;
      const cachedTokens = compacts ? PREFIX_TOKENS : context;
      const added = context ? Math.round(Math.exp(7.7 + 0.7 * normal())) : PREFIX_TOKENS;
      const direct = (context + savedTokens) * PER_TOKEN.read + added * PER_TOKEN.write;
      const cut = compacts ? Math.round(context * 0.65) : 0;
      [context, savedTokens] = [context + added - cut, savedTokens + cut];
      const dollars = cachedTokens * PER_TOKEN.read + (context - cachedTokens) * PER_TOKEN.write;
      const confidence = 0.5 + uniform() / 2;
      const decision =
        isTreated && confidence > 0.7
          ? { ...steered, reason: 'jev', confidence }
          : { taskKind: steered.taskKind, reason: isTreated ? 'low_confidence' : 'held_out' };
      const endAt = at + Math.round(3000 + uniform() * 6000);
      const money = {
        dollars,
        savedDollars: direct - dollars,
        jevDollars: { steering: 0.00015, compaction: 0 },
      };
      yield anEntry(
        {
          ...common,
          ...money,
          at,
          endAt,
          turn: `${turn}`,
          contextTokens: context,
          cachedTokens,
          savedTokens,
          prefix: prefixAt(request),
        },
        { ...decision, jevMs: Math.round(Math.exp(5.4 + 0.3 * normal())), newStubs: Math.round(cut / 2500) },
      );
      at = endAt + 1000;
    }
  }
}

/** Fills a ledger with made-up conversations, spread evenly over the days up to an hour ago. */
export async function seedLedger(
  home: string,
  { members, conversations, days, share }: Traffic,
): Promise<void> {
  const ledger = await openLedger({ home, redisUrl: undefined });
  const shelf = new Shelf(ledger, PAUSE_MS);
  const random = seeded(1);
  const end = Date.now() - HOUR;
  for (const member of members)
    for (let left = conversations - 1; left >= 0; left--) {
      const start = Math.round(end - (days * DAY * (left + random.uniform())) / conversations);
      for (const entry of conversation(member, share, start, random)) shelf.record(member, entry);
      if (left % 20 === 0) await shelf.flush();
    }
  await ledger.close();
}
