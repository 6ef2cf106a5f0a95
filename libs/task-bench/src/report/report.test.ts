import { expect, it } from '@jest/globals';
import { scheduleOf } from '../results.ts';
import { aRun, pairsOf } from '../testing/runs.ts';
import { reportPage } from './page.ts';
import { reportOf } from './report.ts';
import { reportText } from './text.ts';

function report(name, runs) {
  const settings = { routing: 'auto', compaction: 'on' };
  const plan = {
    tasks: [{ name }],
    schedule: scheduleOf([name], 4),
    agent: 'claude',
    agentArgs: [],
    settings,
  };
  return reportOf(plan, { runs, passesUntouched: [[name, true]], abandonedDollars: 0.25 });
}

it('alternates which arm goes first, from task to task and round to round', () => {
  expect(
    scheduleOf(['a', 'b'], 2)
      .map(({ task, arm }) => `${task} ${arm}`)
      .join(),
  ).toBe('a off,a on,b on,b off,a on,a off,b off,b on');
});

it('compares whole pairs only, and counts all that was spent', () => {
  const runs = [...pairsOf([1, 3, 2], [1, 1, 4]).flatMap(Object.values), aRun({ round: 4, dollars: 50 })];
  const { tasks, spentDollars, notes } = report('task', runs);
  expect(tasks[0].on.measures.dollars).toMatchObject({ count: 3, median: 1, max: 4 });
  expect(spentDollars).toBe(62.25);
  expect(notes[0]).toContain('7 of 8 runs');
});

it("keeps a task's name as text, on the page and in the terminal", () => {
  const name = '<script>"\x1b[2J';
  const made = report(name, pairsOf([1], [1], name).flatMap(Object.values));
  expect(reportPage(made)).toContain('<h2>&lt;script&gt;&quot;');
  expect(reportPage(made)).not.toMatch(/<script|NaN/);
  expect(reportText(made)).not.toContain('\x1b');
});
