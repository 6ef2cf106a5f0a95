import { NestedTooDeep } from '@jev/adapters';
import { Refusal } from '../ports/index.ts';

const MIB = 1024 * 1024;

/** Anthropic's own limit. It holds before and after decompression. */
export const MAX_BODY_BYTES = 128 * MIB;
/** For the gateway's own routes, whose JSON is parsed whole. */
export const MAX_OWN_BODY_BYTES = 32 * MIB;
export const UPLOAD_IDLE_MS = 30_000;
const MAX_OPEN_REQUESTS = 2000;
/** Beyond these a connection is closed unanswered, so there is room to answer the ones above. */
export const MAX_CONNECTIONS = 2 * MAX_OPEN_REQUESTS;
const MAX_HELD_BYTES = 1024 * MIB;

export const tooLarge = (when: string) =>
  new Refusal(413, `The request's body is over ${MAX_BODY_BYTES / MIB} MiB ${when}`);

/** Undefined for an error that is not the request's doing. */
export function refusalFor(error: unknown): Refusal | undefined {
  if (error instanceof NestedTooDeep) return new Refusal(400, error.message);
  return error instanceof Refusal ? error : undefined;
}

/** Counts the requests in progress, and the bytes of their bodies. */
export class Capacity {
  #requests = 0;
  #bytes = 0;

  /** Throws a Refusal, which clients retry, when the gateway is full. */
  admit(): Seat {
    if (this.#requests >= MAX_OPEN_REQUESTS)
      throw new Refusal(503, `The gateway has ${MAX_OPEN_REQUESTS} requests open`);
    this.#requests++;
    let held = 0;
    return {
      hold: (bytes) => {
        if (this.#bytes + bytes > MAX_HELD_BYTES)
          throw new Refusal(503, `The gateway holds ${MAX_HELD_BYTES / MIB} MiB of open requests`);
        this.#bytes += bytes;
        held += bytes;
      },
      leave: () => {
        this.#requests--;
        this.#bytes -= held;
      },
    };
  }
}

export interface Seat {
  hold(bytes: number): void;
  leave(): void;
}
