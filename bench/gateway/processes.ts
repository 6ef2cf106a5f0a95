// Reads Linux's /proc, since Node cannot ask about another process.
import { readdirSync, readFileSync } from 'node:fs';

/** All threads together. */
export const cpuMilliseconds = (pid: number): number =>
  readdirSync(`/proc/${pid}/task`).reduce(
    (sum, thread) => sum + parseInt(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, 'utf8')) / 1e6,
    0,
  );

export const megabytes = (pid: number, field: 'VmRSS' | 'VmHWM'): number =>
  (Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1]) * 1024) /
  1e6;
