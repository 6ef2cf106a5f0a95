import {
  checkAgent,
  describePlan,
  reportOf,
  reportText,
  runBench,
  saveReport,
  Session,
  type Ending,
} from '@jev/task-bench';
import { parseBenchOptions } from '../bench/options.ts';
import { printedProgress } from '../bench/progress.ts';
import { isConfirmed } from '../confirm.ts';

const UNASKED = 'there is no terminal to ask on; add --yes to start these runs';

const ENDINGS: Record<Ending, [exitCode: number, advice?: string]> = {
  complete: [0],
  budget: [3, 'Stopped at the budget. The same command with a higher --budget goes on from here.'],
  interrupted: [130, 'Interrupted. The same command goes on from here.'],
};

async function runUntilInterrupted(session: Session): Promise<Ending> {
  const interrupt = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => interrupt.abort());
  const progress = printedProgress(session);
  return runBench(session, progress, interrupt.signal).finally(progress.clear);
}

export async function run(args: string[]): Promise<number> {
  const { plan, out, json, yes, 'dry-run': isDryRun } = parseBenchOptions(args);
  const session = new Session(plan, out);
  const { remaining, spent } = session;
  const description = describePlan(plan, plan.schedule.length - remaining.length, spent);
  if (isDryRun) {
    console.log(description);
    return 0;
  }

  let ending: Ending = 'complete';
  if (remaining.length) {
    checkAgent(plan);
    console.error(`${description}\n`);
    if (!yes && !(await isConfirmed('Start?', UNASKED))) return 1;
    ending = await runUntilInterrupted(session);
  } else {
    console.error(
      'These runs were done earlier. A higher --runs adds to them, and a new --out starts afresh.',
    );
  }

  const report = reportOf(plan, session.results);
  const [exitCode, advice] = ENDINGS[ending];
  console.log(json ? JSON.stringify(report, null, 2) : `\n${reportText(report)}\n`);
  console.error(`Saved ${saveReport(report, session.folder).join(' and ')}`);
  if (advice) console.error(advice);
  return exitCode;
}
