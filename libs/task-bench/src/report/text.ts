import { printable } from '@jev/config/printable';
import { textTable } from '@jev/text-table';
import { dollars } from '@jev/insights/wording';
import type { Report, TaskReport } from './report.ts';
import { COLUMNS, KEY, rowsOf } from './rows.ts';
import type { Verdict } from './verdict.ts';

const verdictText = (subject: string, { title, reason }: Verdict) =>
  `${printable(subject)}: ${title}.\n${reason}`;

function taskTable(task: TaskReport): string {
  const titles = COLUMNS.map((title, column) => (column % 2 ? `>${title}` : title));
  return textTable(titles.with(0, printable(task.name).replace(/^>/, ' >')), rowsOf(task));
}

export function reportText({ setup, tasks, verdict, notes, spentDollars }: Report): string {
  return [
    `${printable(setup)}. ${dollars(spentDollars)} spent. ${KEY}`,
    ...tasks.flatMap((task) => [
      taskTable(task),
      ...(tasks.length > 1 ? [verdictText(task.name, task.verdict)] : []),
    ]),
    notes.map(printable).join('\n'),
    verdictText('Verdict', verdict),
  ]
    .filter(Boolean)
    .join('\n\n');
}
