import { fstatSync } from 'node:fs';
import type { Exit } from '@jev/launcher';
import { startAgent, type Assignment } from './agents.lazy.ts';
import type { Job } from './job.ts';

/** An empty pipe from a script ends at once; one that stays silent for longer may yet bring input. */
const PATIENCE_MS = 100;

/** What standard input holds. Looking into a pipe takes its data, which `startOnInput` passes on. */
export type Input = 'nothing' | 'file' | 'pipe' | 'silent pipe';

export async function probeInput(): Promise<Input> {
  const stats = fstatSync(0);
  if (stats.isFile()) return stats.size ? 'file' : 'nothing';
  if (stats.isCharacterDevice()) return 'nothing';
  return new Promise((resolve) => {
    const settle = (input: Input) => {
      clearTimeout(timer);
      process.stdin.off('readable', onReadable);
      resolve(input);
    };
    const onReadable = () => settle(process.stdin.readableLength ? 'pipe' : 'nothing');
    const timer = setTimeout(settle, PATIENCE_MS, 'silent pipe');
    process.stdin.on('readable', onReadable);
  });
}

export function startOnInput(assignment: Assignment, job: Job, input?: Input): Promise<Exit> {
  if (input !== 'pipe' && input !== 'silent pipe') return startAgent(assignment, job);
  return startAgent(assignment, job, {
    stdio: ['pipe', 'inherit', 'inherit'],
    // An agent may end without reading it all, and one that is not installed must not take any.
    onSpawn: (child) => child.on('spawn', () => process.stdin.pipe(child.stdin!.on('error', () => {}))),
  });
}

/** A pipe that was looked into would keep the process alive. */
export function releaseInput(input?: Input): void {
  if (input === 'pipe' || input === 'silent pipe') process.stdin.destroy();
}
