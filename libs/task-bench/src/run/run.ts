import { setTimeout as sleep } from 'node:timers/promises';
import { UserError } from '@jev/config';
import { AGENTS, launch } from '@jev/launcher';
import { confine, tether } from '@jev/launcher/process-groups';
import { argumentsFor, type Plan } from '../plan.ts';
import type { Arm, Reading, Run, Slot } from '../results.ts';
import { RunGateway } from './gateway.ts';
import { limited } from './time-limit.ts';
import type { Workspace } from './workspace.ts';

const POLL_MS = 500;

export interface Watcher {
  /** Ends the run, which then throws the reason. */
  readonly stop: AbortSignal;
  /** Called about twice a second while the agent works, and once after. */
  onReading(reading: Reading, isFinal: boolean): void;
}

async function runAgent(plan: Plan, arm: Arm, workspace: Workspace, gateway: RunGateway, stop: AbortSignal) {
  const { task, cwd, env, log } = workspace;
  const args = argumentsFor(plan, arm, task.prompt, { args: plan.agentArgs, cwd, env });
  const limit = limited(stop, task.timeoutMinutes);
  const startedAt = performance.now();
  const { code } = await launch(plan.agent, args, gateway.settings, {
    cwd,
    env,
    stdio: ['ignore', log, log],
    detached: true,
    onSpawn: (child) => confine(child, limit),
    // The launcher would go on without the gateway, and the run would be paid for but not measured.
    warn(message) {
      throw new UserError(`stopped before a run that could not be measured (${message})`);
    },
  });
  const ending: Run['ending'] = limit.aborted ? 'timed_out' : code === 0 ? 'finished' : 'failed';
  return { ending, seconds: (performance.now() - startedAt) / 1000 };
}

async function runMetered(plan: Plan, arm: Arm, workspace: Workspace, gateway: RunGateway, watcher: Watcher) {
  watcher.stop.throwIfAborted();
  const unmetered = new AbortController();
  const stop = AbortSignal.any([watcher.stop, unmetered.signal]);
  const agent = runAgent(plan, arm, workspace, gateway, stop);
  while (!(await Promise.race([agent, sleep(POLL_MS)])))
    await gateway
      .read()
      .then((reading) => watcher.onReading(reading, false))
      .catch((error) => unmetered.abort(error));

  const reading = await gateway.read();
  watcher.onReading(reading, true);
  stop.throwIfAborted();
  return { ...(await agent), ...reading };
}

/** The caller stops the gateway and removes the folder, however this ends. */
export async function runOnce(plan: Plan, slot: Slot, workspace: Workspace, watcher: Watcher): Promise<Run> {
  await workspace.prepare(watcher.stop);
  const gateway = await RunGateway.start(workspace.folder, slot.arm, plan.settings);
  const untether = tether(gateway.pid);
  const outcome = await runMetered(plan, slot.arm, workspace, gateway, watcher).finally(untether);
  // A missing login or an empty account says nothing about the task.
  if (!outcome.answered) throw workspace.fault(`${AGENTS[plan.agent].title} got no reply from its provider`);
  return { ...slot, ...outcome, isSolved: await workspace.verify(watcher.stop) };
}
