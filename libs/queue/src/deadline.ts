import { within } from '@jev/timing';
import { QueueError } from './job-queue.ts';

/** Settles as `pending` does, or rejects at the deadline. */
export const until = <Value>(deadline: number, pending: Promise<Value>): Promise<Value> =>
  within(deadline - Date.now(), pending, () => {
    throw new QueueError('timeout');
  });
