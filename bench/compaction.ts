// npm run bench:run -- bench/compaction.ts
// The policy's time on a request's path, and the worker's for a whole history.
import { atOnce, Proposer } from '@jev/compaction';
import { decide, settle } from '@jev/compaction/policy';
import { NO_USAGE } from '@jev/conversation';
import { ModelTable } from '@jev/economics';
import { historyOf, ran, source } from '../libs/compaction/src/testing/histories.ts';
import { Session } from '../libs/compaction/src/testing/session.ts';
import { printMachine, printTable } from './support/table.ts';
import { measure } from './support/timing.ts';

const STEP_BYTES = 2500;
const microseconds = async (work: () => unknown) =>
  1000 * (await measure(work, { runs: 500, warmUp: 2000 })).median;

async function timePolicy(model: string, steps: number) {
  const session = new Session({ model, thinks: true });
  for (let turn = 0; turn < steps / 20; turn++) session.work(19, STEP_BYTES).say();
  const { standing } = session.work(5, STEP_BYTES);
  const { conversation } = session.work(1, STEP_BYTES);
  const moment = {
    conversation,
    step: standing.step + 1,
    at: standing.at + 1,
    spec: new ModelTable().lookup(model),
    standing,
  };
  const sent = { ...decide(moment, session), edits: [] };
  const usage = { ...NO_USAGE, cacheRead: standing.context, cacheWrite: 900 };
  return {
    Model: model,
    Steps: steps,
    'Decide µs': await microseconds(() => decide(moment, session)),
    'Settle µs': await microseconds(() => settle(moment, sent, usage)),
  };
}

async function timeWorker(steps: number) {
  const conversation = historyOf(
    ...Array.from({ length: steps }, (_, i) => ran(`c${i}`, source(`page${i}`, 40), 'Read')),
  );
  const recall = { tool: 'jev_recall', idOf: (id: string) => id };
  const { median } = await measure(() => atOnce(new Proposer().read(conversation, recall)), {
    runs: 5,
    warmUp: 1,
  });
  return {
    Steps: steps,
    MB: conversation.blocks.reduce((sum, { size }) => sum + size, 0) / 1e6,
    'Worker ms': median,
  };
}

printMachine();
const rows = [];
for (const model of ['claude-opus-5-6', 'gpt-6.3-astra'])
  for (const steps of [40, 400, 2000]) rows.push(await timePolicy(model, steps));
printTable(rows);
printTable([await timeWorker(400), await timeWorker(4000)]);
