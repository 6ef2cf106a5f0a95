import type { RecentConversation } from '@jev/insights';
import { BILLING, brief, dollars, netSaved, percent, plural } from '@jev/insights/wording';
import { chart, type Line } from '../chart.ts';
import { h, type Child } from '../dom.ts';
import { badge, clock, empty, note, shortId } from '../parts.ts';

function contextChart({ points }: RecentConversation): HTMLElement {
  if (!points.length) return empty('The provider has reported no usage for this conversation.');
  const lines: Line[] = [
    { label: 'Context', colour: '--accent', values: points.map(([, context]) => context) },
    { label: 'Read from cache', colour: '--less', values: points.map(([, , cached]) => cached) },
  ];
  if (points.some(([, , , setAside]) => setAside > 0))
    lines.push({
      label: 'Uncompacted',
      colour: '--muted',
      isDashed: true,
      values: points.map(([, context, , setAside]) => context + setAside),
    });
  return chart({ x: { label: 'Request', values: points.map(([request]) => request) }, lines, format: brief });
}

function summary({ totals, billing, arms }: RecentConversation): HTMLElement {
  const net = netSaved(totals);
  const facts = [
    plural(totals.requests, 'request'),
    `${dollars(totals.dollars)}${billing === 'api' ? '' : ` ${BILLING[billing]}`}`,
    `${dollars(Math.abs(net))} ${net < 0 ? 'lost' : 'saved'}`,
    `${percent(totals.cachedTokens / (totals.contextTokens || 1))} cache hits`,
  ];
  const heldOut = Object.entries(arms).filter(([, arm]) => arm === 'held_out');
  return note(facts.join(' · '), ...heldOut.map(([feature]) => badge(`held out of ${feature}`)));
}

export function conversations(
  { list, session }: { list: readonly RecentConversation[]; session?: string },
  choose: (session: string) => void,
): Child[] {
  const chosen = list.find((each) => each.session === session) ?? list[0];
  if (!chosen) return [empty('Each of your conversations gets a chart of its context size and cache hits.')];
  const item = (each: RecentConversation) =>
    h(
      'button',
      { value: each.session, ariaPressed: `${each === chosen}`, onclick: () => choose(each.session) },
      h('b', {}, each.repository ?? each.client),
      shortId(each.session),
      h('span', 'muted', each.model),
      h('span', 'muted', clock(each.lastAt)),
    );
  return [
    h(
      'div',
      'browser',
      h('div', 'list scroll', ...list.map(item)),
      h('div', {}, summary(chosen), contextChart(chosen)),
    ),
  ];
}
