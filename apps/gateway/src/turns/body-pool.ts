const SMALLEST_BYTES = 64 * 1024;
const MAX_SPARE_BYTES = 32 * 1024 * 1024;
/** Sizes come in steps of about 4%, so that a conversation's next body mostly fits in its last but one. */
const SIZES_PER_DOUBLING = 16;

const capacityFor = (length: number): number =>
  Math.ceil(2 ** (Math.ceil(Math.log2(length) * SIZES_PER_DOUBLING) / SIZES_PER_DOUBLING));

/**
 * Memory for request bodies. V8 collects its whole heap for every 64 MB of buffers that grow old,
 * which would cost more than everything else that is done with a request.
 */
export class BodyPool {
  /** Oldest first. */
  readonly #spares: ArrayBuffer[] = [];
  readonly #lent = new WeakSet<ArrayBufferLike>();
  #spareBytes = 0;

  /** It holds old data, all of which the caller must overwrite. */
  take(length: number): Buffer {
    if (length < SMALLEST_BYTES) return Buffer.allocUnsafe(length);
    const capacity = Math.max(length, capacityFor(length));
    const at = this.#spares.findLastIndex(({ byteLength }) => byteLength === capacity);
    const memory = at < 0 ? Buffer.allocUnsafeSlow(capacity).buffer : this.#remove(at);
    this.#lent.add(memory);
    return Buffer.from(memory, 0, length);
  }

  /** Empties every view of the body, so that none could come to show another member's request. */
  giveBack({ buffer }: Buffer): void {
    if (!this.#lent.delete(buffer) || buffer.byteLength > MAX_SPARE_BYTES) return;
    const memory = buffer as ArrayBuffer;
    this.#spareBytes += memory.byteLength;
    this.#spares.push(structuredClone(memory, { transfer: [memory] }));
    while (this.#spareBytes > MAX_SPARE_BYTES) this.#remove(0);
  }

  #remove(at: number): ArrayBuffer {
    const memory = this.#spares.splice(at, 1)[0]!;
    this.#spareBytes -= memory.byteLength;
    return memory;
  }
}
