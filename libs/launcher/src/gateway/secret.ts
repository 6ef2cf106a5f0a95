import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const pathIn = (home: string): string => join(home, 'launch-secret.v1');

/** What a launcher and its gateway share because both can read the user's JEV_HOME, and nobody else can. */
export class HomeSecret {
  private constructor(private readonly bytes: Buffer) {}

  static read(home: string): HomeSecret | undefined {
    return existsSync(pathIn(home)) ? new HomeSecret(readFileSync(pathIn(home))) : undefined;
  }

  static readOrCreate(home: string): HomeSecret {
    if (!existsSync(pathIn(home))) create(home);
    return HomeSecret.read(home)!;
  }

  /** 32 bytes that only a holder of the secret can derive from these words. */
  derive(...words: (string | number)[]): Buffer {
    return createHmac('sha256', this.bytes).update(JSON.stringify(words)).digest();
  }

  sign(...words: (string | number)[]): string {
    return this.derive(...words).toString('hex');
  }

  hasSigned(signature: unknown, ...words: (string | number)[]): boolean {
    const offered = Buffer.from(String(signature), 'hex');
    const expected = this.derive(...words);
    return offered.length === expected.length && timingSafeEqual(offered, expected);
  }
}

// A link appears whole and fails if the name is taken, so racing launches all end with the same secret.
function create(home: string): void {
  mkdirSync(home, { recursive: true, mode: 0o700 });
  const draft = `${pathIn(home)}.${process.pid}`;
  writeFileSync(draft, randomBytes(32), { mode: 0o600 });
  try {
    linkSync(draft, pathIn(home));
  } catch (error) {
    if (!existsSync(pathIn(home))) throw error;
  } finally {
    rmSync(draft);
  }
}
