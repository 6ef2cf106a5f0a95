import { setImmediate } from 'node:timers/promises';

const SLICE_MS = 4;
/** Reading the clock costs more than a few bytes do. */
export const BYTES_PER_CHECK = 64 * 1024;

/** Lets other streams run while one large request is being read. */
export class Pacer {
  #sliceStart = performance.now();

  get isDue(): boolean {
    return performance.now() - this.#sliceStart > SLICE_MS;
  }

  async pause(): Promise<void> {
    await setImmediate();
    this.#sliceStart = performance.now();
  }
}
