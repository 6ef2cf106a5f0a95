import { ARMS, type Arm } from '../results.ts';
import { markup, type Markup } from './html.ts';
import { MEASURES, type MeasureName } from './measures.ts';
import type { TaskReport } from './report.ts';

const [LEFT, RIGHT, AXIS] = [34, 276, 84];
const ROW_Y: Record<Arm, number> = { off: 22, on: 60 };
/** Runs are spread across their row, so that equal values do not hide one another. */
const ROW_HEIGHT = 20;

/** The least round number that is no smaller, and whose half is round too. */
function roundedUp(value: number): number {
  const unit = 10 ** Math.floor(Math.log10(value || 1));
  return unit * ([1, 2, 3, 4, 6, 8].find((step) => step * unit >= value) ?? 10);
}

/** A dot for each run, on an axis that starts at zero. */
export function stripPlot(task: TaskReport, name: MeasureName): Markup {
  const { title, of, format } = MEASURES[name];
  const top = roundedUp(Math.max(...ARMS.map((arm) => task[arm].measures[name].max)));
  const x = (value: number) => (LEFT + ((RIGHT - LEFT) * value) / top).toFixed(1);

  const ticks = [0, top / 2, top].map(
    (value) =>
      markup`<path class="grid" d="M${x(value)} 2V${AXIS}"/><text x="${x(value)}" y="${AXIS + 14}" text-anchor="middle">${format(value)}</text>`,
  );
  const rows = ARMS.map((arm) => {
    const { runs, measures } = task[arm];
    const y = ROW_Y[arm];
    const dots = runs.map((run, index) => {
      const state = run.isSolved ? 'solved' : 'unsolved';
      const height = (y + ROW_HEIGHT * ((index + 0.5) / runs.length - 0.5)).toFixed(1);
      return markup`<circle class="${state}" cx="${x(of(run))}" cy="${height}" r="4"><title>Run ${run.round}: ${format(of(run))}, ${state}</title></circle>`;
    });
    return markup`<g class="${arm}"><text x="0" y="${y + 4}">${arm}</text><path class="median" d="M${x(measures[name].median)} ${y - 16}v32"/>${dots}</g>`;
  });
  const medians = ARMS.map((arm) => `${format(task[arm].measures[name].median)} ${arm}`).join(', ');
  return markup`<figure><figcaption>${title}</figcaption>
<svg viewBox="0 0 304 102" role="img" aria-label="${title}, median: ${medians}">${ticks}${rows}</svg></figure>`;
}
