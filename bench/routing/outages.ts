import { randomUUID } from 'node:crypto';
import { prefers, startMockJev, type MockJev } from '../../test/support/mock-jev.ts';
import { startStack, type Stack } from '../../test/support/stack.ts';
import { printTable } from '../support/table.ts';
import { summarize, timeOnce } from '../support/timing.ts';

type Fault = (stack: Stack, jev: MockJev) => unknown;

const hang: Fault = (_, jev) => (jev.fault = 'hang');
const FAULTS: [name: string, redis: boolean, fault: Fault][] = [
  ['Jev hangs, embedded', false, hang],
  ['Jev hangs', true, hang],
  ['the worker is killed', true, ({ workers }) => workers.routing!.stop('SIGKILL')],
  ['Redis is stopped', true, ({ redis }) => redis!.stop()],
  ['Redis stalls', true, ({ redis }) => redis!.pause()],
];

export async function timeOutages(): Promise<void> {
  const rows = [];
  for (const [name, redis, fault] of FAULTS) {
    const jev = await startMockJev({ script: prefers({ tool: 'Read' }) });
    const stack = await startStack({ redis, jev, workers: ['routing'] });
    const send = () => timeOnce(() => stack.agent('messages').ask(`Fix bug ${randomUUID()}`));
    try {
      for (let run = 0; run < 10; run++) await send();
      await fault(stack, jev);
      const times: number[] = [];
      while (times.length < 50) times.push(await send());
      const later = summarize(times.slice(3));
      rows.push({
        fault: name,
        'slowest of the first 3': Math.max(...times.slice(0, 3)),
        'then, median': later.median,
        'then, slowest': later.max,
      });
    } finally {
      await Promise.all([stack.close(), jev.close()]);
    }
  }
  console.log('Milliseconds to the whole answer, with the deadline at its 1,200');
  printTable(rows);
}
