import type { Billing, Overview, Totals } from '@jev/insights';
import {
  brief,
  count,
  dollars,
  netSaved,
  percent,
  plural,
  unpricedNote,
  wouldHaveSaved,
} from '@jev/insights/wording';
import { h, type Child } from '../dom.ts';
import { note } from '../parts.ts';

const tile = (title: string, figure: string, detail: string, tone = '') =>
  h('section', 'card tile', h('h2', {}, title), h('strong', tone, figure), note(detail));

function savingTile(totals: Totals, unit: string): HTMLElement {
  const net = netSaved(totals);
  const shadow = wouldHaveSaved(totals);
  const direct = totals.dollars + totals.savedDollars;
  const detail =
    shadow !== undefined
      ? `${dollars(shadow)} saved, were it not in shadow`
      : `${percent(direct && Math.abs(net) / direct)} by compaction, after Jev`;
  return tile(
    `Net ${net < 0 ? 'loss' : 'saving'}${unit}`,
    dollars(Math.abs(net)),
    detail,
    net < 0 ? 'more' : net ? 'less' : '',
  );
}

export function tiles({
  totals,
  billing,
  jevMs,
}: {
  totals: Totals;
  billing: Billing;
  jevMs: Overview['jevMs'];
}): Child[] {
  const unit = billing === 'subscription' ? ', API-equivalent' : '';
  const { requests, steeredRequests, unpricedRequests, contextTokens, cachedTokens, savedTokens } = totals;
  const latency = jevMs
    ? `${count(jevMs.median)} ms median, ${count(jevMs.p95)} ms at p95`
    : 'Not asked to route yet';
  return [
    h(
      'div',
      'tiles',
      savingTile(totals, unit),
      tile(
        `Provider cost${unit}`,
        dollars(totals.dollars),
        `${plural(requests, 'request')}, ${count(steeredRequests)} steered`,
      ),
      tile(
        'Cache hits',
        contextTokens ? percent(cachedTokens / contextTokens) : '–',
        `${brief(contextTokens)} tokens in, ${brief(savedTokens)} saved`,
      ),
      tile('Jev cost', dollars(totals.jevDollars), latency),
    ),
    unpricedRequests > 0 && note(unpricedNote(unpricedRequests)),
  ];
}
