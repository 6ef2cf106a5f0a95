// npm run bench:run -- bench/compaction-workers.ts
// How fast compaction workers drain a backlog, and what routing feels of it.
import { linksOf, manifestIdOf } from '@jev/compaction';
import { loadSettings } from '@jev/config';
import { openLedger } from '@jev/ledger';
import { openQueue } from '@jev/queue';
import { historyOf, log, ran } from '../libs/compaction/src/testing/histories.ts';
import { startJev, type JevServer } from '../test/support/jev-process.ts';
import { prefers, startMockJev } from '../test/support/mock-jev.ts';
import { startStack, type Stack } from '../test/support/stack.ts';
import { sleep, waitFor } from '../test/support/wait.ts';
import { printMachine, printTable } from './support/table.ts';
import { summarize } from './support/timing.ts';

const JOBS = 128;
/** Reported latencies: a long question takes Jev several times as long as a routing one. */
const JEV_MS = 1500;
const ROUTING_JEV_MS = 300;
const PROBES = 2;
const SILENT = { info() {}, warn() {} };

/** Stores a history for each job, and resolves to the function that submits them all. */
async function prepareBacklog(stack: Stack) {
  const settings = loadSettings({}, { JEV_REDIS_URL: stack.redis!.url, XDG_CONFIG_HOME: stack.env.HOME });
  const [ledger, queue] = [await openLedger(settings), openQueue(settings, { logger: SILENT })];
  const conversation = historyOf(...Array.from({ length: 10 }, (_, i) => ran(`c${i}`, log(i))));
  const { anchor } = conversation.steps.at(-1)!;
  const shelves = Array.from({ length: JOBS }, (_, i) => ({
    thread: { owner: 'local', root: `t${i}` },
    recallTool: 'jev_recall',
  }));
  for (const shelf of shelves)
    for (const texts of linksOf(conversation, shelf, -1)) await ledger.putTexts(shelf.thread, texts);
  await queue.ready();
  return async () => {
    const jobs = shelves.map((shelf) => ({
      thread: shelf.thread,
      anchor,
      manifest: manifestIdOf(shelf, anchor),
      mayAskJev: true,
    }));
    await Promise.all(jobs.map((job) => queue.submit('compact', job.thread.root, job)));
    await Promise.all([queue.close(), ledger.close()]);
  };
}

/** Has a few agents ask for routing until `work` is done. */
async function routingDuring(stack: Stack, work: Promise<unknown>) {
  const [latencies, until] = [[] as number[], { done: false }];
  let unsteered = 0;
  const probe = async (id: number) => {
    while (!until.done) {
      const { headers } = await stack.agent('chat').say(`Fix bug ${id}-${latencies.length}`).step();
      latencies.push(Number(headers['x-jev-gateway-latency-ms']));
      if (headers['x-jev-gateway-mode'] === 'passthrough') unsteered++;
    }
  };
  await Promise.all([
    work.finally(() => (until.done = true)),
    ...Array.from({ length: PROBES }, (_, id) => probe(id)),
  ]);
  const { median, p99 } = summarize(latencies);
  return {
    'Routing median ms': median,
    'Routing p99 ms': p99,
    'Not steered': `${unsteered} of ${latencies.length}`,
  };
}

async function drain(count: number, rateLimit: number) {
  const jev = await startMockJev({ delayMs: ROUTING_JEV_MS, script: prefers({ tool: 'bash' }) });
  const slowJev = await startMockJev({ delayMs: JEV_MS, script: () => 0.3 });
  const env = { JEV_RATE_LIMIT: `${rateLimit}`, JEV_ROUTING: 'always', JEV_LOG_LEVEL: 'warn' };
  const stack = await startStack({ redis: true, workers: ['routing'], jev, env, record: false });
  const workers: JevServer[] = [];
  try {
    while (workers.length < count)
      workers.push(await startJev(['worker', 'compaction'], { ...stack.env, ...slowJev.env }));
    const total = async (labels = {}) =>
      (await Promise.all(workers.map((each) => each.metric('jev_compaction_jobs_total', labels)))).reduce(
        (a, b) => a + b,
        0,
      );
    const submit = await prepareBacklog(stack);
    await routingDuring(stack, sleep(2000));

    const start = performance.now();
    let seconds = 0;
    const draining = async () => {
      await submit();
      await waitFor(
        'the backlog to drain',
        async () => (await sleep(80, true)) && (await total()) >= JOBS,
        120_000,
      );
      seconds = (performance.now() - start) / 1000;
    };
    const routing = await routingDuring(stack, count ? draining() : Promise.all([submit(), sleep(6000)]));
    const rankedByJev = await total({ outcome: 'ranked_by_jev' });
    return {
      Workers: count,
      'Rate limit': rateLimit,
      Seconds: seconds,
      'Ranked by Jev': rankedByJev,
      ...routing,
    };
  } finally {
    await Promise.all(workers.map((each) => each.stop('SIGKILL')));
    await Promise.all([stack.close(), jev.close(), slowJev.close()]);
  }
}

printMachine();
const rows = [await drain(0, 1000), await drain(1, 1000), await drain(4, 1000), await drain(4, 16)];
printTable(rows);
console.log(
  `${JOBS} jobs, Jev taking ${JEV_MS} ms: four workers are ${(rows[1]!.Seconds / rows[2]!.Seconds).toFixed(2)} times as fast as one.`,
);
