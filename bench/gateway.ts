// The latency and CPU that each proxy adds to a growing conversation: npm run bench [-- --no-peers --cold]
import { setTimeout as sleep } from 'node:timers/promises';
import { upstreamsAt } from '../test/support/jev-process.ts';
import { prefers, startMockJev } from '../test/support/mock-jev.ts';
import { startMockProvider } from '../test/support/mock-provider/index.ts';
import { ScriptedAgent } from '../test/support/scripted-agent.ts';
import { startStack } from '../test/support/stack.ts';
import { closeConnections, timeStep } from './gateway/client.ts';
import { grow, script, TOOLS } from './gateway/conversations.ts';
import { cpuMilliseconds } from './gateway/processes.ts';
import { startQuickProvider } from './gateway/quick-provider.ts';
import { startBytePipe, startPeers, type Target } from './gateway/rivals.ts';
import { printMachine, printTable } from './support/table.ts';
import { summarize } from './support/timing.ts';

/** Small conversations are many and short, so that they stay near their size while they grow. */
const SIZES = [
  { size: '150 KB', bytes: 150_000, conversations: 8, steps: 20 },
  { size: '1 MB', bytes: 1_000_000, conversations: 2, steps: 80 },
  { size: '4 MB', bytes: 4_000_000, conversations: 1, steps: 120 },
];
const PEER_STEPS = 30;
/** V8 is still compiling through a process's first few thousand requests. */
const WARM_UP = { rounds: process.argv.includes('--cold') ? 1 : 25, conversations: 10, steps: 20 };
/** Lets a proxy finish what it does after a reply, as the agent's own work would. */
const GAP_MS = 5;

const running: { close(): unknown }[] = [];
const kept = <Each extends { close(): unknown }>(each: Each): Each => (running.push(each), each);

const jev = kept(await startMockJev({ script: prefers({ tool: 'Grep' }) }));
const edits = { hints: 0, stubs: 0 };
const strict = await startMockProvider({
  record: false,
  script(request) {
    edits.hints = request.parts.filter(({ kind, text }) => kind === 'user' && text.includes('Grep')).length;
    edits.stubs = request.results.filter(({ text }) => text.includes('recall')).length;
    return script(request);
  },
});

/** Grows its conversations through the strict provider, so that they carry real hints and stubs. Jev only routes. */
async function startRelay(redis: boolean) {
  const stack = kept(
    await startStack({
      redis,
      jev,
      env: { ...jev.env, JEV_WITHHOLD: 'compaction', ...upstreamsAt(strict.url) },
    }),
  );
  const agents: ScriptedAgent[][] = [];
  for (const { size, bytes, conversations } of SIZES) {
    agents.push(Array.from({ length: conversations }, () => stack.agent('messages', { tools: TOOLS })));
    for (const agent of agents.at(-1)!) await grow(agent, bytes);
    console.log(
      `${redis ? 'On Redis' : 'Embedded'}, ${size}: ${edits.hints} hints and ${edits.stubs} stubs are replayed`,
    );
  }
  const pids = [stack.gateway, ...Object.values(stack.workers)].map(({ child }) => child.pid!);
  if (stack.redis) pids.push(Number(/process_id:(\d+)/.exec(await stack.redis.command('INFO server'))![1]));
  return {
    name: redis ? 'Jev Relay on Redis' : 'Jev Relay, embedded',
    url: stack.url,
    pids,
    agents,
  };
}

type Racer = Omit<Target, 'close'> & { agents: ScriptedAgent[][] };

async function warmUp({ url, headers }: Racer): Promise<void> {
  async function converse(): Promise<void> {
    const agent = new ScriptedAgent({ url, headers, format: 'messages' }).say(`Add feature ${Math.random()}`);
    for (let step = 0; step < WARM_UP.steps; step++) await timeStep(agent);
  }
  for (let round = 0; round < WARM_UP.rounds; round++)
    await Promise.all(Array.from({ length: WARM_UP.conversations }, converse));
}

/** The targets take turns request by request, so that they share whatever else the machine is doing. */
async function race(targets: Racer[], size: number, steps: number) {
  const lanes = targets.map((target) => ({
    target,
    agents: target.agents[size]!.map((agent) => agent.fork({ url: target.url, headers: target.headers })),
    times: [] as number[],
    cpu: 0,
  }));
  for (const { agents } of lanes)
    for (const agent of agents) await timeStep(agent.say('Now add a feature.')).then(() => timeStep(agent));
  const cpuOf = ({ pids }: Racer) => pids.reduce((sum, pid) => sum + cpuMilliseconds(pid), 0);
  await sleep(1000);
  for (const lane of lanes) lane.cpu = cpuOf(lane.target);
  for (let step = 0; step < steps; step++) {
    for (const { agents, times } of lanes)
      times.push(await sleep(GAP_MS).then(() => timeStep(agents[step % agents.length]!)));
  }
  const [base, ...others] = lanes.map(({ target, times, cpu }) => ({
    target,
    ...summarize(times),
    cpu: (cpuOf(target) - cpu) / steps,
  }));
  return others.map(({ target, median, cpu }) => ({
    Body: SIZES[size]!.size,
    Through: target.name,
    'Direct, ms': base!.median,
    'Added, ms': median - base!.median,
    'CPU, ms': cpu,
  }));
}

try {
  const relays = [await startRelay(false), await startRelay(true)];
  await strict.close();
  const provider = kept(await startQuickProvider(Number(new URL(strict.url).port)));
  // The timed turn is feature work, which is not steered: the routing benchmark times decisions.
  jev.script = prefers({ task: 'feature' });

  const { agents } = relays[0]!;
  const direct = { name: 'Direct', url: provider.url, pids: [], agents };
  const pipe = { ...kept(await startBytePipe(provider.url)), agents };
  const peers = process.argv.includes('--no-peers')
    ? []
    : (await startPeers(provider.url)).map((peer) => ({ ...kept(peer), agents }));

  for (const target of [pipe, ...relays, ...peers]) await warmUp(target);
  const rows = [];
  for (const [size, { conversations, steps }] of SIZES.entries()) {
    rows.push(...(await race([direct, pipe, ...relays], size, conversations * steps)));
    for (const peer of peers) rows.push(...(await race([direct, peer], size, PEER_STEPS)));
  }
  printMachine();
  printTable(rows);
} finally {
  closeConnections();
  await Promise.all(running.map((each) => each.close()));
}
