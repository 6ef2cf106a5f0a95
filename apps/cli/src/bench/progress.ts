import { printable } from '@jev/config/printable';
import { dollars, plural } from '@jev/insights/wording';
import type { Progress, Session, Slot } from '@jev/task-bench';

const { stderr } = process;
const CLEAR_LINE = stderr.isTTY ? '\r\x1b[K' : '';

/** A line for each finished run. A terminal also shows the run under way, on a line that is rewritten. */
export function printedProgress(session: Session): Progress & { clear(): void } {
  const total = session.plan.schedule.length;
  const label = ({ task, round, arm }: Slot, number: number) =>
    `[${number}/${total}] ${printable(task)}, run ${round}, ${arm}`;
  const done = () => total - session.remaining.length;
  return {
    clear: () => stderr.write(CLEAR_LINE),
    checking: (task) => stderr.write(`Trying the set-up and verifier of ${printable(task)}\n`),
    working(slot, reading) {
      const state = reading
        ? `${plural(reading.requests, 'request')}, ${dollars(reading.dollars)}`
        : 'setting up';
      if (stderr.isTTY)
        stderr.write(
          CLEAR_LINE + `${label(slot, done() + 1)}: ${state}`.slice(0, (stderr.columns || 80) - 1),
        );
    },
    finished(run) {
      const figures = `${plural(run.requests, 'request')}, ${run.seconds.toFixed(0)} s, ${dollars(run.dollars)}`;
      const outcome = `${run.isSolved ? 'solved' : 'not solved'}${run.ending === 'timed_out' ? ' (out of time)' : ''}`;
      stderr.write(
        `${CLEAR_LINE}${label(run, done())}: ${outcome}, ${figures} (${dollars(session.spent)} in all)\n`,
      );
    },
  };
}
