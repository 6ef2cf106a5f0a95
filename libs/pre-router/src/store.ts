import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Settings } from '@jev/config';
import { escaped } from '@jev/config/printable';

/** All that the pre-router keeps lies in one folder, which `jev purge` removes. */
export const storePath = ({ home }: Settings, ...steps: string[]): string =>
  join(home, 'pre-router', ...steps);

/** For caches and logs, which must never fail a request: the disk may be full or read-only. */
export function ifPossible<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export const makeFolderFor = (path: string) => mkdirSync(dirname(path), { recursive: true, mode: 0o700 });

/** ASCII is read back several times faster than UTF-8. */
const asciiJson = (value: unknown) => JSON.stringify(value).replace(/[\u0080-\uffff]/g, escaped);

export const readCached = <Value>(path: string): Value | undefined =>
  ifPossible(() => JSON.parse(readFileSync(path, 'latin1')));

export function writeCached(path: string, value: unknown): void {
  ifPossible(() => {
    makeFolderFor(path);
    writeFileSync(`${path}.${process.pid}`, asciiJson(value), { mode: 0o600 });
    renameSync(`${path}.${process.pid}`, path);
  });
}
