import { within } from '@jev/timing';

export const WRITE_EVERY_MS = 1000;
export const CHECK_EVERY_MS = 60_000;

const LEDGER_DEADLINE_MS = 2000;

/** False if the work fails or is late. A stalled ledger may never answer, and logs its own outages. */
export const succeedsInTime = (work: Promise<unknown>, ms = LEDGER_DEADLINE_MS): Promise<boolean> =>
  within(
    ms,
    work.then(() => true),
  ).then(Boolean, () => false);
