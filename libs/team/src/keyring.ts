import { hash, randomBytes } from 'node:crypto';
import { memberName, SETTINGS, UserError, type Settings } from '@jev/config';
import type { Replica } from './replica.ts';

export interface Identity {
  readonly member: string;
  readonly isAdmin: boolean;
}

export interface KeyListing extends Identity {
  /** Unix milliseconds. Absent for a key from JEV_KEYS. */
  readonly addedAt?: number;
}

export interface NewKey extends Identity {
  readonly key: string;
}

/** A revoked key stays on file, so that no older copy or setting can bring it back. */
type StoredKey = KeyListing | 'revoked';

/** 192 random bits, so a fast hash is enough to store it. */
const newKey = (): string => `jev_${randomBytes(24).toString('base64url')}`;

const hashOf = (key: string): string => hash('sha256', key);

/** The keys in JEV_KEYS, and those added since. It holds only their hashes. */
export class Keyring {
  /** Revoked keys count too: being left without a valid one must not open the gateway to all. */
  hasBeenUsed = false;
  private active = new Map<string, KeyListing>();

  constructor(
    private readonly replica: Replica,
    { keys, admins }: Pick<Settings, 'keys' | 'admins'>,
  ) {
    const stranger = admins.find((admin) => !keys.some(({ member }) => member === admin));
    if (stranger && admins !== SETTINGS.admins.fallback)
      throw new UserError(`JEV_ADMINS names ${JSON.stringify(stranger)}, who is not in JEV_KEYS`);
    const configured = keys.map(
      ({ member, key }) => [hashOf(key), { member, isAdmin: admins.includes(member) }] as const,
    );
    replica.watch(() => {
      const all = new Map<string, StoredKey>(configured);
      for (const [digest, { value }] of replica.section<StoredKey>('key')) all.set(digest, value);
      this.hasBeenUsed = all.size > 0;
      this.active = new Map(
        [...all].filter((entry): entry is [string, KeyListing] => entry[1] !== 'revoked'),
      );
    });
  }

  find(key: string): Identity | undefined {
    return this.active.get(hashOf(key));
  }

  list(): KeyListing[] {
    return [...this.active.values()].sort((a, b) => a.member.localeCompare(b.member));
  }

  /** Whether the member has a key, or had one that was revoked. */
  knows(member: string): boolean {
    return this.list().some((key) => key.member === member) || this.replica.section('former').has(member);
  }

  async add(name: string, isAdmin: boolean): Promise<NewKey> {
    const member = parseMember(name);
    // From now on the gateway needs a key, and someone must be able to add the next.
    if (!isAdmin && !this.hasBeenUsed) throw new UserError("the first key must be an admin's; add --admin");
    const key = newKey();
    const identity = { member, isAdmin };
    await this.replica.set(`key/${hashOf(key)}`, { ...identity, addedAt: Date.now() });
    return { ...identity, key };
  }

  /** Revokes all of a member's keys, and counts them. Without an admin, no one could add the next. */
  async revoke(name: string): Promise<number> {
    const member = parseMember(name);
    const digests = [...this.active].filter(([, key]) => key.member === member).map(([digest]) => digest);
    const admins = new Set(this.list().flatMap((key) => (key.isAdmin ? key.member : [])));
    if (!digests.length) throw new UserError(`${member} has no key; "jev keys list" shows who has`);
    if (admins.has(member) && admins.size === 1)
      throw new UserError(`${member} is the only admin; first add another with "jev keys add NAME --admin"`);
    await this.replica.set(`former/${member}`, true);
    await Promise.all(digests.map((digest) => this.replica.set(`key/${digest}`, 'revoked')));
    return digests.length;
  }
}

/** A name that JEV_KEYS would accept. */
export function parseMember(name: string): string {
  const member = memberName.parse(name.trim());
  if (!member)
    throw new UserError(`a member's name must be ${memberName.accepts}, not ${JSON.stringify(name)}`);
  return member;
}
