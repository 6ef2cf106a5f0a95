import type { RecentDecision } from '@jev/insights';
import { count, percent, plural } from '@jev/insights/wording';
import { REASONS, type Reason } from '@jev/steer-policy/reasons';
import { h, type Child } from '../dom.ts';
import { badge, clock, empty, shortId, table } from '../parts.ts';

const spaced = (reason: string): string => reason.replaceAll('_', ' ');

function row(decision: RecentDecision): Child[] {
  const { at, session, model, taskKind, mode, tool, confidence, reason, rule, jevMs, newStubs } = decision;
  const why = rule ? `Team rule ${rule}` : (REASONS[reason as Reason] ?? spaced(reason));
  return [
    clock(at),
    shortId(session),
    model,
    taskKind,
    h(
      'span',
      {},
      badge(mode, mode === 'passthrough' ? '' : 'acted'),
      tool && h('code', {}, tool),
      confidence !== undefined && h('span', 'muted', ` ${percent(confidence)}`),
    ),
    h('span', { title: `${reason}: ${why}` }, why),
    jevMs !== undefined && `${count(jevMs)} ms`,
    newStubs
      ? badge(`${plural(newStubs, 'result')} set aside`, 'less')
      : h('span', 'muted', spaced(decision.compactionReason)),
  ];
}

export const decisions = (list: readonly RecentDecision[]): Child[] => [
  list.length
    ? table(
        ['Time', 'Conversation', 'Model', 'Task', 'Routing', 'Reason', '>Jev', 'Compaction'],
        list.map(row),
      )
    : empty(
        'What the gateway does with each request, and why, is listed here. Prompts and results never are.',
      ),
];
