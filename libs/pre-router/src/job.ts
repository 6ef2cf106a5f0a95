import type { Settings } from '@jev/config';
import type { Request } from './route.ts';

/** A request that is to be carried out. */
export interface Job extends Request {
  readonly settings: Settings;
  /** Whether an agent runs non-interactively. */
  readonly prints: boolean;
  /** Nothing is changed, and no agent is started. */
  readonly isDryRun: boolean;
  /** Gives the user the answer. */
  write(output: string | Buffer): void;
  /** Tells the user one line, apart from the answer. */
  note(message: string): void;
}
