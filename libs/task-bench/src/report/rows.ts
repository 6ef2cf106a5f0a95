import { change } from '@jev/insights/wording';
import { MEASURE_NAMES, MEASURES, type MeasureName } from './measures.ts';
import type { ArmSummary, TaskReport } from './report.ts';

export const COLUMNS = ['', 'Off', 'range', 'On', 'range', 'Change'];
export const KEY = 'Figures are medians over runs, beside their lowest and highest.';

function cells({ measures }: ArmSummary, name: MeasureName): string[] {
  const { median, min, max } = measures[name];
  const [low, high] = [min, max].map(MEASURES[name].format);
  return [MEASURES[name].format(median), low === high ? '' : `${low} to ${high}`];
}

/** One task's table, for the terminal and the page alike. */
export function rowsOf({ off, on }: TaskReport): string[][] {
  const solved = [off, on].flatMap((arm) => [`${arm.solved} of ${arm.runs.length}`, '']);
  const measures = MEASURE_NAMES.map((name) => {
    const [before, after] = [off.measures[name].median, on.measures[name].median];
    return [
      MEASURES[name].title,
      ...cells(off, name),
      ...cells(on, name),
      before ? change(after / before) : '',
    ];
  });
  return [['Solved', ...solved, ''], ...measures];
}
