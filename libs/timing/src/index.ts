export { Pacer } from './pacer.ts';

/** The work's result or, once the time is up, that of `whenLate`, which may throw. */
export function within<Result, Late = undefined>(
  ms: number,
  work: Promise<Result>,
  whenLate?: () => Late,
): Promise<Result | Late> {
  let timer: NodeJS.Timeout;
  const late = new Promise((resolve) => (timer = setTimeout(resolve, Math.max(0, ms)))).then(whenLate);
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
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
