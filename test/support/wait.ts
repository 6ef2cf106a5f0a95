import { setTimeout as sleep } from 'node:timers/promises';

export { sleep };

/** Resolves to the first truthy value of `probe`. A probe that throws is tried again. */
export async function waitFor<Value>(
  what: string,
  probe: () => Value | Promise<Value>,
  timeoutMs = 30_000,
): Promise<NonNullable<Value>> {
  const deadline = Date.now() + timeoutMs;
  for (let cause: unknown; ; await sleep(20)) {
    try {
      const value = await probe();
      if (value) return value;
    } catch (error) {
      cause = error;
    }
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}`, { cause });
  }
}
