import { QueueError } from './job-queue.ts';

/** Settles as `pending` does, or rejects at the deadline. */
export function until<Value>(deadline: number, pending: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new QueueError('timeout')), Math.max(0, deadline - Date.now()));
    pending.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
