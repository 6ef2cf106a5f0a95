import type { Settings } from '@jev/config';
import type { Exit } from '@jev/launcher';
import { exitLike, type Job, type Request } from '@jev/pre-router';
import { note, write } from './output.ts';
import { REQUEST_OPTIONS } from './request.ts';

export const JOB_OPTIONS = {
  ...REQUEST_OPTIONS,
  print: { type: 'boolean', short: 'p' },
  'dry-run': { type: 'boolean' },
} as const;

export const JOB_USAGE = `  --workdir DIR   Where to work (default: here)
  -p, --print     Run an agent non-interactively
  --dry-run       Show what would happen; change nothing and start no agent`;

export const jobOf = (
  request: Request,
  values: { print?: boolean; 'dry-run'?: boolean },
  settings: Settings,
): Job => ({
  ...request,
  settings,
  prints: values.print ?? false,
  isDryRun: values['dry-run'] ?? false,
  write,
  note,
});

/** Leaves the launcher unloaded unless a signal has to be passed on. */
export const exitCodeOf = (exit: Exit): number => (exit.signal ? exitLike(exit) : exit.code);
