import type { Spend } from '@jev/insights';
import { spendTable } from '@jev/insights/wording';
import { h, type Child } from '../dom.ts';
import { table } from '../parts.ts';

export function members(spend: readonly Spend[]): Child[] {
  const { titles, rows } = spendTable(spend);
  return [h('h2', {}, 'Spend by member'), table(titles, rows)];
}
