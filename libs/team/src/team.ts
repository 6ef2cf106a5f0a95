import { join } from 'node:path';
import { UserError, type Settings } from '@jev/config';
import { digest } from '@jev/conversation';
import type { Ledger } from '@jev/ledger';
import { Keyring, parseMember } from './keyring.ts';
import { Replica } from './replica.ts';
import { SwitchBook } from './switch-book.ts';

/** Whoever uses a gateway without keys. */
export const LOCAL = 'local';

export interface Purged {
  readonly member: string;
  readonly threads: number;
  readonly texts: number;
}

/** A team's keys, switches and purges, as of the last `refresh`. */
export class Team {
  readonly replica: Replica;
  readonly keys: Keyring;
  readonly switches: SwitchBook;

  constructor(
    private readonly ledger: Ledger,
    settings: Settings,
  ) {
    this.replica = new Replica(ledger.table('team'), spareCopyPath(settings));
    this.keys = new Keyring(this.replica, settings);
    this.switches = new SwitchBook(this.replica, settings);
  }

  /** Erases a member's content, and leaves word for the gateways that hold copies of it. */
  async purge(name: string): Promise<Purged> {
    const member = name === LOCAL ? name : parseMember(name);
    const erased = await this.ledger.purge(member);
    await this.replica.set(`purge/${member}`, true);
    // Checked last: a name that was only ever in JEV_KEYS is known by nothing but its content.
    if (member !== LOCAL && !this.keys.knows(member) && !erased.threads && !erased.texts)
      throw new UserError(
        `${member} has no key and no stored conversation; "jev keys list" shows the members`,
      );
    return { member, ...erased };
  }

  /** Reports each purge from now on, wherever it was made. */
  onPurge(listener: (member: string) => void): void {
    let heard = this.replica.section('purge');
    this.replica.watch(() => {
      const before = heard;
      heard = this.replica.section('purge');
      for (const [member, { at }] of heard) if (at !== before.get(member)?.at) listener(member);
    });
  }
}

/** Named after the server, so that one team's keys are never restored into another's Redis. */
function spareCopyPath({ redisUrl, home }: Settings): string | undefined {
  if (!redisUrl) return undefined;
  const { host, pathname } = new URL(redisUrl);
  return join(home, `team-${digest(host + pathname)}.json`);
}
