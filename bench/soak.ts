// 500 open streams over 200 conversations of 1 MB:
// npm run bench:run -- bench/soak.ts [minutes, 20 by default] [seconds per reply, 20 by default]
import { setTimeout as sleep } from 'node:timers/promises';
import { startJev, upstreamsAt } from '../test/support/jev-process.ts';
import { freePort } from '../test/support/ports.ts';
import { ScriptedAgent } from '../test/support/scripted-agent.ts';
import { closeConnections, timeStep } from './gateway/client.ts';
import { sourceText, TOOLS } from './gateway/conversations.ts';
import { cpuMilliseconds, megabytes } from './gateway/processes.ts';
import { replyEvents, startQuickProvider } from './gateway/quick-provider.ts';
import { printMachine, printTable } from './support/table.ts';

const [STREAMS, CONVERSATIONS, RESULTS] = [500, 200, 150];
const STEPS_PER_FORK = 5;
const SAMPLES = 10;
const totalMs = Math.min(Number(process.argv[2] ?? 20), 60) * 60_000;
const replyMs = Number(process.argv[3] ?? 20) * 1000;

let openStreams = 0;
const provider = await startQuickProvider(await freePort(), async (response, bytes) => {
  const events = replyEvents(bytes);
  openStreams++;
  for (const event of events) await sleep(replyMs / events.length, response.write(event));
  openStreams--;
  response.end();
});
const gateway = await startJev(['serve'], upstreamsAt(provider.url));

const texts = Array.from({ length: 500 }, () => sourceText(5600));
function newConversation(number: number): ScriptedAgent {
  const agent = new ScriptedAgent({ url: gateway.url, format: 'messages', tools: TOOLS }).say(
    `Task ${number}`,
  );
  for (let step = 0; step < RESULTS; step++) {
    const id = `toolu_${number}_${step}`;
    agent.history.push(
      {
        role: 'assistant',
        content: [{ type: 'tool_use', id, name: 'Bash', input: { command: `cat ${step}` } }],
      },
      {
        role: 'user',
        content: [
          { type: 'tool_result', tool_use_id: id, content: texts[(number * 7 + step) % texts.length] },
        ],
      },
    );
  }
  return agent;
}

const conversations = Array.from({ length: CONVERSATIONS }, (_, number) => newConversation(number));
const endsAt = Date.now() + totalMs;
let [requests, errors] = [0, 0];

/** Streams of one conversation are forks of it in one session, begun afresh so that it stays near 1 MB. */
async function keepStreaming(stream: number): Promise<void> {
  const conversation = conversations[stream % CONVERSATIONS]!;
  await sleep((stream / STREAMS) * replyMs);
  for (let [agent, step] = [conversation, 0]; Date.now() < endsAt; step++) {
    if (step % STEPS_PER_FORK === 0) agent = conversation.fork({ session: conversation.options.session });
    await timeStep(agent).then(
      () => requests++,
      () => sleep(1000, errors++),
    );
  }
}

const streams = Array.from({ length: STREAMS }, (_, stream) => keepStreaming(stream));
const rows = [];
for (let sample = 1; sample <= SAMPLES; sample++) {
  await sleep(totalMs / SAMPLES - 50);
  const [now, peak] = [megabytes(gateway.child.pid!, 'VmRSS'), megabytes(gateway.child.pid!, 'VmHWM')];
  const heap = (await gateway.metric('nodejs_heap_size_used_bytes')) / 1e6;
  rows.push({
    Minute: (totalMs * sample) / SAMPLES / 60_000,
    'Open streams': openStreams,
    Requests: requests,
    Errors: errors,
    'Heap, MB': heap,
    'Buffers, MB': (await gateway.metric('nodejs_external_memory_bytes')) / 1e6,
    'Memory, MB': now,
    'Peak, MB': peak,
    'CPU per request, ms': cpuMilliseconds(gateway.child.pid!) / requests,
  });
}
await Promise.all(streams);
printMachine();
printTable(rows);
closeConnections();
provider.close();
await gateway.stop();
process.exitCode = errors ? 1 : 0;
