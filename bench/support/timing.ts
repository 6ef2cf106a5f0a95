export interface Timing {
  readonly runs: number;
  /** Milliseconds. */
  readonly median: number;
  readonly p99: number;
  readonly max: number;
}

export function summarize(milliseconds: readonly number[]): Timing {
  const sorted = milliseconds.toSorted((a, b) => a - b);
  const at = (share: number) => sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)]!;
  return { runs: sorted.length, median: at(0.5), p99: at(0.99), max: at(1) };
}

export async function timeOnce(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Times `work`, which is given the number of the run, after some runs that are not counted. */
export async function measure(
  work: (run: number) => unknown,
  { runs = 30, warmUp = 3 } = {},
): Promise<Timing> {
  const samples: number[] = [];
  for (let run = 0; run < warmUp + runs; run++) samples.push(await timeOnce(() => work(run)));
  return summarize(samples.slice(warmUp));
}
