import type { LedgerRecord, Stub } from '@jev/conversation';
import { ThreadLog } from '@jev/engine';
import type { Appended, Cursor } from '@jev/ledger';

/** Measured on the heap, with its indexes and what the policies keep beside it. */
const BYTES_PER_RECORD = 750;

function stubsIn(record: LedgerRecord): Stub[] {
  if (record.type === 'proposal') return record.candidates.map(({ stub }) => stub);
  return record.type === 'attempt'
    ? record.edits.flatMap((edit) => (edit.kind === 'stubs' ? edit.stubs : []))
    : [];
}

/** What this gateway knows of a thread: the ledger's log as far as it was read, and its own records. */
export class ThreadCopy {
  readonly log = new ThreadLog();
  cursor: Cursor | undefined;
  /** About how much memory it takes. */
  weight = BYTES_PER_RECORD;

  add(records: readonly LedgerRecord[]): void {
    for (const record of this.log.add(records))
      this.weight += stubsIn(record).reduce((sum, { text }) => sum + text.length, BYTES_PER_RECORD);
  }

  /** Records of this gateway's own need not be read back. */
  skip(appended: Appended | undefined): void {
    if (appended && appended.from === this.cursor) this.cursor = appended.to;
  }
}
