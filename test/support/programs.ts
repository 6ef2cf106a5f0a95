import { spawnSync } from 'node:child_process';
import type { describe as Describe } from '@jest/globals';

// Jest's global, not its import, so that benchmarks can load these helpers too.
declare const describe: typeof Describe;

export const succeeds = (program: string, ...args: string[]): boolean =>
  spawnSync(program, args, { stdio: 'ignore', timeout: 10_000 }).status === 0;

export const isInstalled = (program: string): boolean => succeeds('sh', '-c', 'command -v "$0"', program);

/** A `describe` that skips, and says so, when what it needs is missing. With CI=true it fails instead. */
export function describeWith(need: string, isMet: boolean, name: string, body: () => void): void {
  if (isMet) return describe(name, body);
  if (process.env.CI === 'true') throw new Error(`"${name}" needs ${need}`);
  process.stderr.write(`Skipping "${name}": it needs ${need}\n`);
  describe.skip(name, body);
}

export const describeWithProgram = (program: string, name: string, body: () => void): void =>
  describeWith(program, isInstalled(program), name, body);
