import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { every } from '@jev/timing';

const LEAST_BYTES = 80_000_000;
const LEAST_PERCENT = 40;
const CHECK_MS = 5000;

/**
 * Sets how far the heap may grow between full collections. Left to itself, V8 lets a busy heap grow
 * fourfold, and gives an idle one so little room that passing bodies force a collection every few requests.
 */
export function keepHeapHeadroom(): void {
  const adjust = async () => {
    const percent = Math.round((100 * LEAST_BYTES) / getHeapStatistics().used_heap_size);
    // The flag takes only a share of the heap, and a small heap needs a larger one.
    setFlagsFromString(`--heap-growing-percent=${Math.max(LEAST_PERCENT, percent)}`);
  };
  void adjust();
  every(CHECK_MS, adjust);
}
