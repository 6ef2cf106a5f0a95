import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { constants } from 'node:os';
import { isatty } from 'node:tty';

export interface Exit {
  /** As a shell gives it: 128 plus the number of a signal that ended the program. */
  readonly code: number;
  readonly signal?: NodeJS.Signals;
}

const KEYBOARD_SIGNALS: NodeJS.Signals[] = ['SIGINT', 'SIGQUIT'];
const OTHER_SIGNALS: NodeJS.Signals[] = ['SIGTERM', 'SIGHUP'];

/** Runs a program in our place: it gets the signals meant for us, and we last until it ends. */
export function runInForeground(
  command: string,
  args: readonly string[],
  options: SpawnOptions,
  onSpawn?: (child: ChildProcess) => void,
): Promise<Exit> {
  const child = spawn(command, args, options);
  // A terminal signals the whole process group, and agents take a second Ctrl-C to mean "quit".
  const isOnTerminal = !options.detached && [0, 1, 2].some(isatty);
  const forward = (signal: NodeJS.Signals) => {
    if (!isOnTerminal || !KEYBOARD_SIGNALS.includes(signal)) child.kill(signal);
  };
  const signals = [...KEYBOARD_SIGNALS, ...OTHER_SIGNALS];
  for (const signal of signals) process.on(signal, forward);
  return new Promise<Exit>((resolve, reject) => {
    child.on('error', reject);
    child.on('close', (code, signal) =>
      resolve(signal ? { code: 128 + constants.signals[signal], signal } : { code: code! }),
    );
    onSpawn?.(child);
  }).finally(() => signals.forEach((signal) => process.off(signal, forward)));
}

/** Ends this process by the signal that ended the agent, so that a shell's loop stops too; else returns the code. */
export function exitLike({ code, signal }: Exit): number {
  if (signal && signal !== 'SIGUSR1') process.kill(process.pid, signal);
  return code;
}
