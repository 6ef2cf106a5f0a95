import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { UserError } from '@jev/config';
import { quoted } from '@jev/config/printable';
import type { Exit } from '@jev/launcher';
import type { PlannedPart, SplitPlan } from '@jev/rules';
import { applyChanges, INTERRUPTS, Worktree, type Change } from '@jev/workspace';
import { counted, historyOf } from './direct-work.lazy.ts';
import type { Job } from './job.ts';
import { runPart } from './split-part.ts';

/** Gathers the parts' changes apart from the user's tree, which is written once, at the very end. */
class SplitRun {
  /** Aborted with the name of a signal, or with the first error. */
  readonly stop = new AbortController();
  readonly #folder = realpathSync(mkdtempSync(join(tmpdir(), 'jev-split-')));
  readonly #worktrees: Worktree[] = [];
  readonly #answers = new Map<PlannedPart, string>();
  #keepsWorktrees = false;

  constructor(readonly job: Job) {}

  async carryOut(parts: readonly PlannedPart[]): Promise<void> {
    const worktrees = parts.map(() => this.#newWorktree());
    await Promise.all(parts.map((part, index) => this.#run(part, worktrees[index]!)));
    await this.#endIfStopped();

    let changes: Change[] = [];
    const overlapping: PlannedPart[] = [];
    for (const [index, part] of parts.entries()) {
      const taken = new Set(changes.map(({ path }) => path));
      const own = this.#keepingWork(() => worktrees[index]!.changes());
      if (own.some(({ path }) => taken.has(path))) overlapping.push(part);
      else changes = changes.concat(own);
    }
    for (const part of overlapping) changes = await this.#redo(part, changes);
    await this.#endIfStopped();
    this.#finish(changes);
  }

  cleanUp(): void {
    if (this.#keepsWorktrees) return;
    for (const worktree of this.#worktrees) worktree.remove();
    rmSync(this.#folder, { recursive: true, force: true });
  }

  #newWorktree(): Worktree {
    const worktree = new Worktree(
      this.job.place.root,
      join(this.#folder, `part-${this.#worktrees.length + 1}`),
    );
    this.#worktrees.push(worktree);
    worktree.create();
    return worktree;
  }

  async #run(part: PlannedPart, { folder }: Worktree): Promise<void> {
    this.job.note(`${part.agent} works on ${quoted(part.text, 60)}`);
    try {
      this.#answers.set(part, await runPart(part, folder, this.job, this.stop.signal));
    } catch (error) {
      this.stop.abort(error);
    }
  }

  /** Resolves to the earlier changes together with this part's. */
  async #redo(part: PlannedPart, earlier: readonly Change[]): Promise<Change[]> {
    this.job.note('two parts changed the same file, so one is done again on top of the other');
    const worktree = this.#newWorktree();
    this.#keepingWork(() => applyChanges(worktree.folder, earlier));
    await this.#run(part, worktree);
    await this.#endIfStopped();
    return this.#keepingWork(() => worktree.changes());
  }

  #finish(changes: readonly Change[]): void {
    const { text, place, settings, write, note } = this.job;
    if (changes.length) this.#keepingWork(() => historyOf(place, settings).apply({ request: text, changes }));
    for (const [part, answer] of this.#answers)
      write(`## ${part.agent}: ${part.text}\n\n${answer.trim()}\n\n`);
    note(
      changes.length
        ? `changed ${counted(changes.length, 'file')}; "jev undo" takes that back`
        : 'no file was changed',
    );
  }

  /** Finished work that cannot be applied is left for the user to take. */
  #keepingWork<Result>(step: () => Result): Result {
    try {
      return step();
    } catch (error) {
      this.#keepsWorktrees = true;
      throw new UserError(`${(error as Error).message}; the agents' work is kept in ${this.#folder}`);
    }
  }

  async #endIfStopped(): Promise<void> {
    // A signal that came during synchronous work is heard only after the event loop has polled.
    await nextTurn();
    await nextTurn();
    this.stop.signal.throwIfAborted();
  }
}

export async function runSplit({ parts }: SplitPlan, job: Job): Promise<Exit> {
  const run = new SplitRun(job);
  const interrupt = (signal: NodeJS.Signals) => run.stop.abort(signal);
  for (const signal of INTERRUPTS) process.on(signal, interrupt);
  try {
    await run.carryOut(parts);
    return { code: 0 };
  } catch (reason) {
    const signal = INTERRUPTS.find((name) => name === reason);
    if (!signal) throw reason;
    job.note('interrupted; nothing was changed');
    return { code: 128 + constants.signals[signal], signal };
  } finally {
    run.cleanUp();
    for (const signal of INTERRUPTS) process.off(signal, interrupt);
  }
}
