import type { Settings } from '@jev/config';
import type { Caller } from './admission.ts';

export interface Switches {
  readonly routing: Settings['routing'];
  readonly compaction: Settings['compaction'];
  /** Whether anything from this caller may be sent to Jev, by feature. */
  readonly jev: { readonly routing: boolean; readonly compaction: boolean; readonly skills: boolean };
}

/** The settings, as changed by admins while running. Answers from memory. */
export abstract class Switchboard {
  abstract switchesFor(caller: Caller): Switches;
}
