import type { Overview } from '@jev/insights';
import { dollars } from '@jev/insights/wording';
import { chart, type Line } from '../chart.ts';
import { h, type Child } from '../dom.ts';
import { empty } from '../parts.ts';

const HOUR = 3_600_000;

export function savings(hours: Overview['savings']['api']): Child[] {
  if (!hours.length)
    return [
      empty(
        'No requests in this period. Start an agent with ',
        h('code', {}, 'jev claude'),
        ' or ',
        h('code', {}, 'jev codex'),
        ', and its figures appear here.',
      ),
    ];

  // Running totals, at the start and the end of each hour, so that idle stretches stay flat.
  const totals = new Map<number, { net: number; shadow: number }>();
  let total = { net: 0, shadow: 0 };
  for (const [at, net, shadow] of hours) {
    totals.set(at, total);
    total = { net: total.net + net, shadow: total.shadow + net + shadow };
    totals.set(at + HOUR, total);
  }
  const points = [...totals.values()];
  const lines: Line[] = [
    {
      label: 'Saved, net of Jev',
      colour: total.net < 0 ? '--more' : '--less',
      values: points.map(({ net }) => net),
    },
  ];
  if (hours.some(([, , shadow]) => shadow))
    lines.push({
      label: 'Would have saved',
      colour: '--accent',
      isDashed: true,
      values: points.map(({ shadow }) => shadow),
    });
  const times = [...totals.keys()].map((at) => at / 1000);
  return [chart({ x: { label: 'By', values: times, isTime: true }, lines, format: dollars })];
}
