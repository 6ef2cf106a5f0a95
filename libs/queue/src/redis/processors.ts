import type { Job } from 'bullmq';
import type { Redis } from 'ioredis';
import { PREFIX } from './connection.ts';

export interface Call {
  readonly id: number;
  readonly replyTo: string;
  /** On Redis's clock. */
  readonly deadline: number;
}

/** A call's data lies beside its job and expires at the deadline, so a job that no worker takes holds no text. */
export const callKey = ({ replyTo, id }: Call): string => `${replyTo}:data:${id}`;

export type Reply = { readonly id: number } & ({ readonly value: unknown } | { readonly error: string });

/** Replies go by pub/sub: BullMQ's own wait for a result can miss a job that is removed on completion. */
export const answering =
  (
    redis: Redis,
    clockOffsetMs: () => number,
    handler: (data: unknown, deadline: number) => Promise<unknown>,
  ) =>
  async ({ data: call }: Job<Call>): Promise<void> => {
    const deadline = call.deadline - clockOffsetMs();
    const data = await redis.getdel(callKey(call));
    if (data === null || Date.now() >= deadline) return;
    const send = (reply: Reply) => void redis.publish(call.replyTo, JSON.stringify(reply)).catch(() => {});
    try {
      send({ id: call.id, value: await handler(JSON.parse(data), deadline) });
    } catch (error) {
      send({ id: call.id, error: String(error) });
      throw error;
    }
  };

/** BullMQ keeps a waiting job's first data, so the newest is stored beside the job. */
export const newestKey = (queue: string, key: string): string => `${PREFIX}:newest:${queue}:${key}`;

const DELETE_IF_UNCHANGED = `if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end`;

export const workingOnNewest =
  (redis: Redis, handler: (data: unknown) => Promise<unknown>) =>
  async (job: Job<{ key: string }>): Promise<void> => {
    const key = newestKey(job.queueName, job.data.key);
    const newest = await redis.get(key);
    if (newest === null) return;
    const release = () => redis.eval(DELETE_IF_UNCHANGED, 1, key, newest);
    try {
      await handler(JSON.parse(newest));
    } catch (error) {
      if (job.attemptsMade + 1 >= job.opts.attempts!) await release();
      throw error;
    }
    await release();
  };
