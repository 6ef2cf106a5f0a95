import { execFileSync, fork } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, beforeEach, expect, it } from '@jest/globals';
import { ClassicLevel } from 'classic-level';
import { build } from 'esbuild';
import { removeFolder, REPOSITORY, temporaryFolder } from '../../../../test/support/jev-process.ts';
import { describeWithProgram } from '../../../../test/support/programs.ts';
import { waitFor } from '../../../../test/support/wait.ts';
import { LedgerLocked, openLedger } from '../index.ts';

const THREAD = { owner: 'ada', root: 'r' };
const OWNER = `
  import { openLedger } from '../index.ts';
  openLedger({ home: process.argv[2] }).then((ledger) => {
    process.on('message', ([method, ...args]) =>
      ledger[method](...args).then((value) => process.send({ value }), ({ message }) => process.send({ message })));
    process.send('ready');
  });`;

const scratch = temporaryFolder();
let home, child;
const files = () => readdirSync(join(home, 'ledger')).map((name) => join(home, 'ledger', name));

beforeAll(async () => {
  symlinkSync(join(REPOSITORY, 'node_modules'), join(scratch, 'node_modules'));
  const stdin = { contents: OWNER, resolveDir: join(REPOSITORY, 'libs/ledger/src/embedded') };
  await build({
    stdin,
    bundle: true,
    platform: 'node',
    external: ['classic-level'],
    outfile: join(scratch, 'owner.cjs'),
  });
});
beforeEach(() => void (home = temporaryFolder()));
afterEach(() => (child?.kill('SIGKILL'), removeFolder(home)));
afterAll(() => removeFolder(scratch));

/** Opens the ledger in another process, and calls it there. */
async function startOwner() {
  child = fork(join(scratch, 'owner.cjs'), [home], { execArgv: [] });
  await once(child, 'message');
  return async (...call) => {
    child.send(call);
    const [{ value, message }] = await once(child, 'message');
    if (message) throw new Error(message);
    return value;
  };
}

async function entriesAfterKill() {
  child.kill('SIGKILL');
  await once(child, 'exit');
  const ledger = await openLedger({ home });
  return (await ledger.read(THREAD).finally(() => ledger.close())).entries;
}

it('keeps originals on disk at mode 0600, in a 0700 folder', async () => {
  await (
    await startOwner()
  )('putTexts', THREAD, [{ id: 't', text: 'text' }]);
  expect(statSync(join(home, 'ledger')).mode & 0o777).toBe(0o700);
  expect([...new Set(files().map((path) => statSync(path).mode & 0o777))]).toEqual([0o600]);
});

it('turns away a second process, and loses nothing to kill -9', async () => {
  const call = await startOwner();
  await expect(openLedger({ home })).rejects.toThrow(LedgerLocked);
  await call('append', THREAD, ['kept']);
  expect(await entriesAfterKill()).toEqual(['kept']);
});

it('refuses a newer format', async () => {
  const db = new ClassicLevel(join(home, 'ledger'));
  await db.put('format', '2');
  await db.close();
  await expect(openLedger({ home })).rejects.toThrow('has format 2, and this jev reads up to 1');
});

it('leaves no trace of a purged text in its files', async () => {
  const text = randomBytes(40).toString('base64');
  const isOnDisk = () => files().some((path) => readFileSync(path).includes(text));
  const call = await startOwner();
  await call('putTexts', THREAD, [{ id: 't', text }]);
  expect(isOnDisk()).toBe(true);
  await call('purge', 'ada');
  expect(isOnDisk()).toBe(false);
});

describeWithProgram('prlimit', 'on a full disk', () => {
  const allowFilesOf = (bytes) => execFileSync('prlimit', [`--pid=${child.pid}`, `--fsize=${bytes}:`]);

  it('rejects writes, still reads, and writes again once there is room', async () => {
    const call = await startOwner();
    const acknowledged = [];
    const append = async () => {
      const record = randomBytes(3000).toString('hex');
      await call('append', THREAD, [record]);
      return acknowledged.push(record);
    };
    allowFilesOf(50_000);
    for (let count = 0; count < 20; count++) await append().catch(() => {});
    await expect(append()).rejects.toThrow();
    expect((await call('read', THREAD)).entries).toEqual(acknowledged);

    allowFilesOf('unlimited');
    await waitFor('a write', append);
    for (let count = 0; count < 20; count++) await append();
    expect(acknowledged.length).toBeGreaterThan(21);
    expect(await entriesAfterKill()).toEqual(acknowledged);
  });
});
