import { existsSync, rmSync } from 'node:fs';
import type { Reading, Run, Slot } from './results.ts';
import { stopGatewayIn } from './run/gateway.ts';
import { runOnce } from './run/run.ts';
import { newRunFolder, Workspace } from './run/workspace.ts';
import type { Session } from './session.ts';
import type { Task } from './tasks.ts';

export type Ending = 'complete' | 'budget' | 'interrupted';

export interface Progress {
  checking(task: string): void;
  working(slot: Slot, reading?: Reading): void;
  finished(run: Run): void;
}

/** Ends what the active run left behind. Whatever it spent and has not handed in still counts. */
async function clearActive(session: Session): Promise<void> {
  const { results, plan } = session;
  if (!results.active) return;
  const { folder, dollars } = results.active;
  if (existsSync(folder)) await stopGatewayIn(folder, plan.settings);
  results.abandonedDollars += dollars;
  results.active = undefined;
  session.save();
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}

async function inWorkspace(
  session: Session,
  task: Task,
  label: string,
  work: (workspace: Workspace) => Promise<void>,
) {
  const folder = newRunFolder();
  session.results.active = { folder, dollars: 0 };
  session.save();
  const workspace = new Workspace(task, folder, session.logPath(task.name, label));
  try {
    await work(workspace);
  } finally {
    workspace.close();
    await clearActive(session);
  }
}

/** Free of charge, and finds a broken set-up before any run is paid for. */
function checkTask(session: Session, task: Task, stop: AbortSignal): Promise<void> {
  return inWorkspace(session, task, 'check', async (workspace) => {
    await workspace.prepare(stop);
    session.results.passesUntouched.push([task.name, await workspace.verify(stop)]);
  });
}

function runSlot(session: Session, slot: Slot, progress: Progress, halt: AbortController): Promise<void> {
  const { plan, results } = session;
  const task = plan.tasks.find(({ name }) => name === slot.task)!;
  function onReading(reading: Reading, isFinal: boolean): void {
    if (reading.dollars !== results.active!.dollars) {
      results.active!.dollars = reading.dollars;
      session.save();
    }
    progress.working(slot, reading);
    if (!isFinal && session.spent >= plan.budget) halt.abort('budget');
  }
  progress.working(slot);
  return inWorkspace(session, task, `run${slot.round}-${slot.arm}`, async (workspace) => {
    const run = await runOnce(plan, slot, workspace, { stop: halt.signal, onReading });
    results.runs.push(run);
    results.active!.dollars = 0;
    progress.finished(run);
  });
}

/** Does the runs that the session lacks, one at a time. A run that is cut off is not scored. */
export async function runBench(
  session: Session,
  progress: Progress,
  interrupt: AbortSignal,
): Promise<Ending> {
  const unlock = await session.lock();
  const halt = new AbortController();
  const onInterrupt = () => halt.abort('interrupted');
  if (interrupt.aborted) onInterrupt();
  else interrupt.addEventListener('abort', onInterrupt);
  try {
    await clearActive(session);
    const checked = new Map(session.results.passesUntouched);
    for (const task of session.plan.tasks.filter(({ name }) => !checked.has(name))) {
      progress.checking(task.name);
      await checkTask(session, task, halt.signal);
    }
    for (const slot of session.remaining) {
      if (session.spent >= session.plan.budget) halt.abort('budget');
      halt.signal.throwIfAborted();
      await runSlot(session, slot, progress, halt);
    }
    return 'complete';
  } catch (error) {
    if (halt.signal.aborted) return halt.signal.reason;
    throw error;
  } finally {
    await unlock();
  }
}
