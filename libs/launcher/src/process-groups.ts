import { spawn, type ChildProcess } from 'node:child_process';

const GRACE_MS = 3000;

function signalGroup({ pid }: ChildProcess, signal: NodeJS.Signals): void {
  try {
    if (pid) process.kill(-pid, signal);
  } catch {
    // The group has ended.
  }
}

/** Ends a process group if we are killed, so that no agent goes on spending unwatched. Gives the function that undoes it. */
export function tether(group: number): () => void {
  // Its input closes when this process ends, however that happens.
  const watcher = spawn('/bin/sh', ['-c', 'read line || kill -TERM "-$0"', `${group}`], {
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
  });
  return () => watcher.kill();
}

/**
 * Ends a detached child and all that it started when `stop` fires, and what it left running when it exits.
 * Only a child that ignores the first signal gets the second.
 */
export function confine(child: ChildProcess, stop: AbortSignal): void {
  const untether = child.pid && tether(child.pid);
  let timer: NodeJS.Timeout | undefined;
  const end = () => {
    signalGroup(child, 'SIGTERM');
    timer = setTimeout(signalGroup, GRACE_MS, child, 'SIGKILL');
  };
  if (stop.aborted) end();
  else stop.addEventListener('abort', end);
  child.on('exit', () => {
    stop.removeEventListener('abort', end);
    clearTimeout(timer);
    if (untether) untether();
    signalGroup(child, 'SIGKILL');
  });
}
