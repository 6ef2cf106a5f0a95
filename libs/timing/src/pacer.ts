import { setImmediate } from 'node:timers/promises';

const SLICE_MS = 4;

/** Lets other streams run during a long piece of work. */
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
