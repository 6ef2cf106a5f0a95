import type { Work } from '@jev/compaction';
import { Pacer } from '@jev/timing';

/** Embedded, the gateway's streams share the worker's thread. */
export async function inSlices<Outcome>(work: Work<Outcome>): Promise<Outcome> {
  const pacer = new Pacer();
  await pacer.pause();
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
    if (pacer.isDue) await pacer.pause();
  }
}
