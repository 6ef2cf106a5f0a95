// What each ledger call takes, on threads of 400 and 4,000 steps.
import type { LedgerRecord } from '../libs/conversation/src/index.ts';
import { openLedger, type Ledger } from '../libs/ledger/src/index.ts';
import { removeFolder, temporaryFolder } from '../test/support/jev-process.ts';
import { startRedis } from '../test/support/redis.ts';

const outcome = (step: number): LedgerRecord => ({
  type: 'outcome',
  attempt: `attempt-${step}`,
  status: 'answered',
  marks: Array.from({ length: 12 }, (_, index) => `mark-${step}-${index}`.padEnd(22, '.')),
});

async function measure(ledger: Ledger, steps: number) {
  const times: Record<string, number[]> = {};
  async function time<Result>(name: string, call: () => Promise<Result>): Promise<Result> {
    const start = performance.now();
    const result = await call();
    (times[name] ??= []).push(performance.now() - start);
    return result;
  }

  const thread = { owner: 'bench', root: `${steps}` };
  let cursor: string | undefined;
  for (let step = 0; step < steps; step++) {
    await time('append', () => ledger.append(thread, [outcome(step)]));
    ({ cursor } = await time('read one new', () => ledger.read(thread, cursor)));
    await time('read none new', () => ledger.read(thread, cursor));
    await time('store 8 KB', () => ledger.putTexts(thread, [{ id: `${step}`, text: 'x'.repeat(8192) }]));
  }
  for (let round = 0; round < 9; round++) await time('read all', () => ledger.read(thread));
  await time('purge', () => ledger.purge(thread.owner));
  const median = (all: number[]) => Number(all.sort((a, b) => a - b)[all.length >> 1]!.toFixed(3));
  return Object.fromEntries(Object.entries(times).map(([name, all]) => [name, median(all)]));
}

async function main() {
  const home = temporaryFolder();
  const redis = await startRedis();
  const rows: Record<string, object> = {};
  try {
    for (const [name, redisUrl] of [['embedded'], ['Redis', redis.url]]) {
      const ledger = await openLedger({ home, redisUrl });
      for (const steps of [400, 4000]) rows[`${name}, ${steps} steps`] = await measure(ledger, steps);
      await ledger.close();
    }
  } finally {
    await redis.close();
    removeFolder(home);
  }
  console.log('Median milliseconds');
  console.table(rows);
}

void main();
