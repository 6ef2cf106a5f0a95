import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { loadSettings } from '@jev/config';
import { openJev } from '@jev/jev-client';
import { openQueue } from '@jev/queue';
import { createLogger, Registry } from '@jev/telemetry';
import { runsCommands } from '../../test/support/mock-provider/index.ts';
import { listenOnLoopback } from '../../test/support/ports.ts';
import { tool } from '../../test/support/scripted-agent.ts';
import { startStack, type Stack } from '../../test/support/stack.ts';
import { sleep } from '../../test/support/wait.ts';
import { printTable } from '../support/table.ts';
import { summarize } from '../support/timing.ts';

const STEPS = 8;
const [WARM_UP_TURNS, TURNS] = [150, 150];
const RATE_LIMIT = 100;

const chosen = (choice: string) => ({ choice, confidence: 0.9, probabilities: { [choice]: 0.9 } });
const answers = { tool: chosen('exec_command'), task: chosen('debugging'), needs_tool: { noul: 0.9 } };
const REPLY = JSON.stringify({ answers, usage: { input_tokens: 1 } });

const TOOLS = Array.from({ length: 36 }, (_, n) =>
  tool(`tool_${n}`, 'Does one thing well. '.repeat(40), 'x'),
);

/** Two agents take turns, one with routing and one without, and each request is timed up to the provider. */
async function compare(stack: Stack, turns: number, pauseMs = 0) {
  const script = runsCommands(Array(STEPS).fill('npm test'));
  let arrived = 0;
  stack.provider.script = (request) => ((arrived = performance.now()), script(request));
  const samples = { on: [] as number[], off: [] as number[] };
  let unsteered = 0;
  for (let turn = 0; turn < turns; turn++) {
    const runTool = () => `${randomUUID()} failed\n`.repeat(50);
    const agents = (['on', 'off'] as const).map((arm) => {
      const agent = stack.agent('responses', { tools: TOOLS, runTool, headers: { 'x-jev-gateway': arm } });
      return [arm, agent.say(`Fix bug ${randomUUID()}`)] as const;
    });
    for (let step = 0; step < STEPS; step++)
      for (const [arm, agent] of agents) {
        await sleep(pauseMs);
        const started = performance.now();
        const { headers } = await agent.step();
        samples[arm].push(arrived - started);
        if (arm === 'on' && headers['x-jev-gateway-mode'] !== 'forced') unsteered++;
      }
  }
  const [on, off] = [summarize(samples.on), summarize(samples.off)];
  return {
    requests: on.runs,
    'not steered': unsteered,
    'off, median': off.median,
    'off, p99': off.p99,
    'added, median': on.median - off.median,
    'added, p99': on.p99 - off.p99,
  };
}

/** Asks as compaction does, for as long as `work` takes, and for more than the limit allows. */
async function whileSaturated<Result>(stack: Stack, work: () => Promise<Result>): Promise<Result> {
  const settings = loadSettings({}, { ...stack.env, XDG_CONFIG_HOME: stack.env.HOME });
  const logger = createLogger({ logLevel: 'silent' });
  const queue = openQueue(settings, { logger });
  await queue.ready();
  const jev = openJev('compaction', { settings, queue, logger, registry: new Registry() })!;
  let isDone = false;
  const askers = Array.from({ length: 16 }, async () => {
    while (!isDone) await jev.ask('state', { needs_tool: { type: 'noul', instructions: 'Keep it?' } });
  });
  const result = await work().finally(() => (isDone = true));
  await Promise.all(askers);
  await queue.close();
  return result;
}

export async function timeDecisions(): Promise<void> {
  // The strict mock takes a millisecond to check a question; this Jev answers at once.
  const server = createServer((request, response) => request.resume().on('end', () => response.end(REPLY)));
  const jev = { url: `http://127.0.0.1:${await listenOnLoopback(server)}` };
  const rows = [];
  for (const redis of [false, true]) {
    const env = { JEV_COMPACTION: 'off' };
    const stack = await startStack({ redis, jev, env, workers: ['routing'], record: false });
    try {
      await compare(stack, WARM_UP_TURNS);
      rows.push({ queue: redis ? 'Redis' : 'embedded', ...(await compare(stack, TURNS)) });
    } finally {
      await stack.close();
    }
  }
  const env = { JEV_RATE_LIMIT: `${RATE_LIMIT}`, JEV_COMPACTION: 'off' };
  const stack = await startStack({ redis: true, jev, env, workers: ['routing'], record: false });
  try {
    // Slowly enough for routing to stay within its own half of the limit.
    const paced = () => compare(stack, 15, 50);
    await compare(stack, WARM_UP_TURNS / 3);
    await sleep(1000);
    rows.push({ queue: 'Redis, paced', ...(await paced()) });
    rows.push({ queue: 'the same, compaction at the rate limit', ...(await whileSaturated(stack, paced)) });
  } finally {
    await stack.close();
  }
  server.close().closeAllConnections();
  await once(server, 'close');
  console.log('Milliseconds from the agent to the provider, for 40 tools and a Jev that answers at once');
  printTable(rows);
}
