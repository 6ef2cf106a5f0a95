import { UserError } from '@jev/config';
import { FORMAT } from './layout.ts';

/** Another process owns the embedded store, so it has to be asked instead. */
export class LedgerLocked extends UserError {
  constructor(folder: string) {
    super(`another jev process is using ${folder}; run "jev stop", or give this one its own JEV_HOME`);
  }
}

/** Redis is down. */
export class LedgerUnavailable extends UserError {}

export class NewerFormat extends UserError {
  constructor(place: string, format: string) {
    super(
      `the ledger in ${place} has format ${format}, and this jev reads up to ${FORMAT}; upgrade jev-relay`,
    );
  }
}
