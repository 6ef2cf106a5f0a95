import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdirSync, mkdtempSync, openSync, readFileSync, realpathSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { UserError } from '@jev/config';
import { printable } from '@jev/config/printable';
import type { Environment } from '@jev/launcher';
import { WITHOUT_GIT_LOCATION } from '@jev/workspace';
import { confine } from '@jev/launcher/process-groups';
import { checkOut } from '../source.ts';
import type { Task } from '../tasks.ts';
import { limited } from './time-limit.ts';

export const newRunFolder = (): string => realpathSync(mkdtempSync(join(tmpdir(), 'jev-bench-')));

/** One run's clone, temporary folder and log. */
export class Workspace {
  readonly cwd: string;
  readonly env: Environment;
  /** A file descriptor, for everything that the run prints. */
  readonly log: number;

  constructor(
    readonly task: Task,
    readonly folder: string,
    private readonly logPath: string,
  ) {
    const temporary = join(folder, 'tmp');
    this.cwd = join(folder, 'work');
    for (const path of [this.cwd, temporary]) mkdirSync(path);
    const ownFolders = { TMPDIR: temporary, TMP: temporary, TEMP: temporary, CLAUDE_CODE_TMPDIR: temporary };
    this.env = { ...process.env, ...WITHOUT_GIT_LOCATION, ...ownFolders, PWD: this.cwd, OLDPWD: undefined };
    this.log = openSync(logPath, 'w', 0o600);
  }

  async prepare(stop: AbortSignal): Promise<void> {
    await checkOut(this.task.source, this.cwd);
    if (this.task.setup && !(await this.passes(this.task.setup, stop))) throw this.fault('its set-up failed');
  }

  verify(stop: AbortSignal): Promise<boolean> {
    return this.passes(this.task.verify, stop);
  }

  /** An error that quotes the last line printed, which usually names the cause. */
  fault(what: string): UserError {
    const last = readFileSync(this.logPath, 'utf8').trim().split('\n').at(-1)!.slice(0, 300);
    return new UserError(printable(`${this.task.name}: ${what} (${last}); see ${this.logPath}`));
  }

  close(): void {
    closeSync(this.log);
  }

  private async passes(command: string, stop: AbortSignal): Promise<boolean> {
    writeSync(this.log, `\n$ ${command}\n`);
    const child = spawn(command, {
      shell: true,
      cwd: this.cwd,
      env: { ...this.env, JEV_BENCH_DIR: this.task.home },
      stdio: ['ignore', this.log, this.log],
      detached: true,
    });
    const limit = limited(stop, this.task.timeoutMinutes);
    confine(child, limit);
    const [code] = await once(child, 'close');
    stop.throwIfAborted();
    if (limit.aborted) writeSync(this.log, '\nThe time limit ended it.\n');
    return code === 0 && !limit.aborted;
  }
}
