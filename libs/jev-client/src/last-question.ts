import type { Ledger } from '@jev/ledger';

/** What one request sent to Jev. */
export interface LastQuestion {
  /** Unix milliseconds. */
  readonly at: number;
  readonly provider: string;
  readonly host: string;
  /** Each call's body exactly as it was sent, after masking. */
  readonly bodies: readonly string[];
}

const TABLE = 'last-question-v1';
const KEY = 'routing';

/** Keeps each member's latest question in a table of their own, which their purge erases. */
export class LastQuestions {
  private readonly listed = new Set<string>();

  constructor(private readonly ledger: Ledger) {}

  read(member: string): Promise<LastQuestion | undefined> {
    return this.tableOf(member).get(KEY);
  }

  async write(member: string, question: LastQuestion): Promise<void> {
    if (!this.listed.has(member)) await this.members.set(member, true);
    this.listed.add(member);
    await this.tableOf(member).set(KEY, question);
  }

  async forgetBefore(time: number): Promise<void> {
    for (const member of (await this.members.all()).keys()) {
      const question = await this.read(member);
      if (question && question.at < time) await this.tableOf(member).delete(KEY);
    }
  }

  private get members() {
    return this.ledger.table<true>(`${TABLE}-members`);
  }

  private tableOf(member: string) {
    return this.ledger.table<LastQuestion>(TABLE, member);
  }
}
