import type { Answer, Billing, Overview, Report } from '@jev/insights';
import { STALE_NOTE } from '@jev/insights/wording';
import { byId, draw, h } from './dom.ts';
import { ask, forgetKey, hasKey, keepKey, KeyNeeded } from './gateway.ts';
import { choices } from './parts.ts';
import { conversations } from './sections/conversations.ts';
import { decisions } from './sections/decisions.ts';
import { holdout, stops } from './sections/holdout.ts';
import { members } from './sections/members.ts';
import { savings } from './sections/savings.ts';
import { switches, type Switches } from './sections/switches.ts';
import { tiles } from './sections/tiles.ts';

const REFRESH_MS = 3000;
/** A report reads every conversation, and changes slowly. */
const REPORT_LASTS_MS = 30_000;

const PERIODS = [
  [1, '24 h'],
  [7, '7 d'],
  [30, '30 d'],
  [90, '90 d'],
] as const;
const BILLINGS = [
  ['api', 'API keys'],
  ['subscription', 'Subscriptions'],
] as const;

interface Figures {
  readonly overview: Answer<Overview>;
  readonly report: Answer<Report>;
  readonly reportedAt: number;
  readonly switches: Switches;
}

const view: { days: number; billing?: Billing; session?: string } = { days: 30 };
let figures: Figures | undefined;
let latestLoad = 0;

const main = document.querySelector('main')!;
const keyField = byId<HTMLInputElement>('key');
const signIn = byId<HTMLFormElement>('sign-in');

function say(trouble: string): void {
  Object.assign(byId('trouble'), { textContent: trouble, hidden: !trouble });
}

function choose(choice: Partial<typeof view>): void {
  Object.assign(view, choice);
  if (choice.days) void load();
  else if (figures) show(figures);
}

function signOut(): void {
  forgetKey();
  location.reload();
}

const flip = (to: Partial<Switches>) => ask('jev/switches', 'PUT', to).then(load, fail);

function show({ overview, report, switches: switched }: Figures): void {
  const { totals, member, scope, days, jevMs } = overview;
  const used = BILLINGS.filter(([each]) => totals[each].requests).map(([each]) => each);
  const billing = used.find((each) => each === view.billing) ?? used[0] ?? 'api';
  main.hidden = false;
  signIn.hidden = true;
  say(overview.isStale ? STALE_NOTE : '');

  byId('viewer').textContent = hasKey()
    ? `${member} · ${scope === 'team' ? "the team's" : 'your'} figures`
    : '';
  draw(byId('filters'), { days, billing, used }, () => [
    used.length > 1 && choices('Billing', BILLINGS, billing, (value) => choose({ billing: value })),
    choices<number>('Period', PERIODS, days, (value) => choose({ days: value })),
    hasKey() && h('button', { className: 'plain', onclick: signOut }, 'Sign out'),
  ]);
  draw(byId('stops'), report.stops, stops);
  draw(byId('tiles'), { totals: totals[billing], billing, jevMs }, tiles);
  draw(byId('savings'), overview.savings[billing], savings);
  draw(byId('switches'), switched, (now) => switches(now, flip));
  draw(byId('conversations'), { list: overview.conversations, session: view.session }, (data) =>
    conversations(data, (session) => choose({ session })),
  );
  draw(byId('holdout'), report, holdout);
  draw(byId('members'), report.spend, members);
  byId('members').hidden = scope !== 'team';
  draw(byId('decisions'), overview.decisions, decisions);
}

function fail(error: Error): void {
  if (!(error instanceof KeyNeeded)) return say(error.message);
  byId('refusal').textContent = hasKey() ? 'The gateway does not accept that key.' : '';
  forgetKey();
  figures = undefined;
  main.hidden = true;
  signIn.hidden = false;
  for (const id of ['viewer', 'filters']) draw(byId(id), null, () => []);
  say('');
  keyField.focus();
}

async function fetchFigures(days: number): Promise<Figures> {
  const overview = await ask<Figures['overview']>(`jev/insights/overview?days=${days}`);
  const switched = await ask<Switches>('jev/switches');
  if (figures?.report.days === days && Date.now() - figures.reportedAt < REPORT_LASTS_MS)
    return { ...figures, overview, switches: switched };
  return {
    overview,
    switches: switched,
    report: await ask(`jev/insights/report?days=${days}`),
    reportedAt: Date.now(),
  };
}

async function load(): Promise<void> {
  const thisLoad = ++latestLoad;
  try {
    const fetched = await fetchFigures(view.days);
    if (thisLoad === latestLoad) show((figures = fetched));
  } catch (error) {
    if (thisLoad === latestLoad) fail(error as Error);
  }
}

async function keepFresh(): Promise<void> {
  if (!document.hidden && signIn.hidden) await load();
  setTimeout(keepFresh, REFRESH_MS);
}

signIn.onsubmit = (event) => {
  event.preventDefault();
  keepKey(keyField.value.trim());
  signIn.reset();
  void load();
};

void keepFresh();
