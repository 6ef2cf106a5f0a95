// Times `jev report`, `jev audit` and the dashboard's data, and how long each stalls the gateway.
// npm run bench:run -- bench/insights.ts
import { NO_USAGE, type Tool } from '@jev/conversation';
import { call, conversationOf, instruction, prompt, result } from '@jev/conversation/build';
import { ModelTable } from '@jev/economics';
import { seedLedger } from '@jev/insights/traffic';
import { entryOf } from '../apps/gateway/src/insights/entry.ts';
import type { Exchange } from '../apps/gateway/src/ports/index.ts';
import { removeFolder, runJev, startJev, temporaryFolder } from '../test/support/jev-process.ts';
import { sleep } from '../test/support/wait.ts';
import { printMachine, printTable } from './support/table.ts';
import { summarize, timeOnce } from './support/timing.ts';

const REPEATS = 5;
const SIZES = [
  { members: 1, conversations: 30 },
  { members: 10, conversations: 300 },
  { members: 10, conversations: 3000 },
  { members: 100, conversations: 300 },
];

/** The slowest answer from /health meanwhile is the longest that a stream could have waited. */
async function measure(url: string, repeats: number, work: () => Promise<unknown>): Promise<string> {
  // Seeding leaves much garbage here, and collecting it would count as the gateway's stall.
  globalThis.gc?.();
  const times: number[] = [];
  const working = (async () => {
    while (times.length < repeats) times.push(await timeOnce(work));
    return true;
  })();
  let stall = 0;
  while (!(await Promise.race([working, sleep(2)])))
    stall = Math.max(stall, await timeOnce(async () => (await fetch(`${url}/health`)).text()));
  return `${summarize(times).median.toFixed(0)} (${stall.toFixed(0)})`;
}

async function measureSize({ members, conversations }: (typeof SIZES)[number]) {
  const home = temporaryFolder();
  const names = ['admin', ...Array.from({ length: members - 1 }, (_, index) => `member-${index}`)];
  await seedLedger(home, { members: names, conversations, days: 28, share: 0.1 });
  const gateway = await startJev(['serve'], { JEV_HOME: home, JEV_KEYS: 'admin:key', JEV_HOLDOUT: '10%' });
  const overview = async () => {
    const reply = await fetch(`${gateway.url}/jev/insights/overview`, { headers: { 'x-jev-key': 'key' } });
    return (await reply.json()).totals.api.requests;
  };
  const command = (name: string) => async () => {
    const { code, stderr } = await runJev([name], { JEV_GATEWAY_URL: gateway.url, JEV_KEY: 'key' });
    if (code) throw new Error(stderr);
  };
  try {
    const row = {
      'first read': await measure(gateway.url, 1, overview),
      dashboard: await measure(gateway.url, REPEATS, overview),
      'jev report': await measure(gateway.url, REPEATS, command('report')),
      'jev audit': await measure(gateway.url, REPEATS, command('audit')),
    };
    return { members, conversations: members * conversations, requests: await overview(), ...row };
  } finally {
    await gateway.stop();
    removeFolder(home);
  }
}

function microsecondsPerExchange(steps: number, toolCount: number): number {
  const tools = Array.from(
    { length: toolCount },
    (_, index) => ({ name: `mcp__s${index % 9}__t${index}`, size: 900 }) as Tool,
  );
  const history = Array.from({ length: steps }, (_, id) => [
    call(`${id}`, 'mcp__s1__t1', '{}'),
    result(`${id}`, 'x'.repeat(2500)),
  ]);
  const preamble = tools.map(() => instruction('x'.repeat(900)));
  const conversation = conversationOf([prompt('Go'), ...history.flat()], {
    format: 'messages',
    model: 'claude-opus-5-6',
    tools,
    preamble,
  });
  const exchange = {
    turn: {
      conversation,
      caller: {},
      origin: { session: 'session', client: 'claude-code' },
      switches: {},
      at: 0,
    },
    steer: {},
    adoption: { edits: [] },
    usage: { ...NO_USAGE, cacheRead: 250_000 },
  } as unknown as Exchange;
  const model = new ModelTable().lookup(conversation.model);
  const rounds = 100_000;
  const start = performance.now();
  for (let round = 0; round < rounds; round++) entryOf(exchange, model, 0.1);
  return +(((performance.now() - start) * 1000) / rounds).toFixed(1);
}

printMachine();
console.log('Microseconds to record one exchange');
printTable(
  [
    [40, 40],
    [400, 40],
    [400, 285],
    [4000, 285],
  ].map(([steps, tools]) => ({ steps, tools, µs: microsecondsPerExchange(steps!, tools!) })),
);

const rows = [];
for (const size of SIZES) rows.push(await measureSize(size));
console.log('Median milliseconds (the longest stall of the gateway meanwhile)');
printTable(rows);
