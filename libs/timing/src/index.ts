import { setTimeout as sleep } from 'node:timers/promises';

/** The work's result, or undefined once the time is up. */
export async function within<Result>(ms: number, work: Promise<Result>): Promise<Result | undefined> {
  const done = new AbortController();
  try {
    return await Promise.race([work, sleep(ms, undefined, { signal: done.signal })]);
  } finally {
    done.abort();
  }
}

/** Runs the task over and over, `ms` after it last ended, without keeping the process alive. Returns what stops it. */
export function every(
  ms: number,
  task: () => Promise<unknown>,
  onError: (error: unknown) => void = () => {},
): () => void {
  let isStopped = false;
  const timer = setTimeout(async () => {
    await task().catch(onError);
    if (!isStopped) timer.refresh();
  }, ms).unref();
  return () => {
    isStopped = true;
    clearTimeout(timer);
  };
}
