import { spawn, type ChildProcess } from 'node:child_process';
import {
  closeSync,
  copyFileSync,
  fstatSync,
  openSync,
  readFileSync,
  realpathSync,
  truncateSync,
} from 'node:fs';
import { join } from 'node:path';
import type { Settings } from '@jev/config';

export type Environment = Readonly<Record<string, string | undefined>>;

const MAX_LOG_BYTES = 5 * 1024 * 1024;

export const logPath = (home: string): string => join(home, 'gateway.log');

export const isBackgroundGateway = (): boolean => process.env.JEV_BACKGROUND === '1';

export interface Spawned {
  readonly child: ChildProcess;
  /** The last line that it logged, which after a failed start names the cause. */
  lastWords(): string;
}

/** Starts `jev serve`, from the `jev` that is running, in a session of its own so that it outlives the terminal. */
export function spawnGateway(settings: Settings, env: Environment): Spawned {
  const { home, host, port, configDirectory } = settings;
  const log = openSync(logPath(home), 'a', 0o600);
  const start = fstatSync(log).size;
  const flags = ['--config', configDirectory, '--home', home, '--host', host, '--port', `${port}`];
  const child = spawn(process.execPath, [realpathSync(process.argv[1]!), 'serve', ...flags], {
    cwd: home,
    env: { ...env, JEV_BACKGROUND: '1' },
    detached: true,
    stdio: ['ignore', log, log],
  });
  closeSync(log);
  child.unref();
  const written = () => readFileSync(logPath(home)).subarray(start).toString().trim();
  return {
    child,
    lastWords: () =>
      written()
        .split('\n')
        .at(-1)!
        .replace(/^jev: /, ''),
  };
}

/** Run by the background gateway. Its output is appended to the log, so the file can be emptied under it. */
export function capLog(home: string): void {
  if (fstatSync(process.stdout.fd).size <= MAX_LOG_BYTES) return;
  copyFileSync(logPath(home), `${logPath(home)}.1`);
  truncateSync(logPath(home));
}
