import type { Dispatcher } from 'undici';
import type { HeaderMap } from './headers.ts';

export interface ProviderReply {
  readonly status: number;
  readonly headers: HeaderMap;
  readonly body: AsyncIterable<Buffer> | Iterable<Buffer>;
  /** Whether nothing of the body came along with the headers. */
  readonly isSilent?: boolean;
  /** Whether it came while the request's bytes were still being written. */
  readonly isEarly?: boolean;
}

/** The socket is left unread while this much waits for a slow client. */
const MAX_WAITING_BYTES = 64 * 1024;

/**
 * Takes a provider's reply from undici. Events that arrive together are handed on together,
 * and so cost the client's socket one write; a Readable would cost more than the rest of the relay.
 */
export class Arrival implements Dispatcher.DispatchHandler {
  #controller: Dispatcher.DispatchController | undefined;
  #head: Pick<ProviderReply, 'status' | 'headers'> | undefined;
  #waiting: Buffer[] = [];
  #waitingBytes = 0;
  #isUploading = false;
  #hasEnded = false;
  #failure: Error | undefined;
  #wake = () => {};

  /** Empties the list, since undici keeps what it is given until the reply has ended. */
  *upload(chunks: Buffer[]): Iterable<Buffer> {
    this.#isUploading = true;
    while (chunks.length) yield chunks.shift()!;
    this.#isUploading = false;
  }

  /** Resolves once the headers are in. */
  async reply(): Promise<ProviderReply> {
    while (!this.#head) await this.#news();
    const { status, headers } = this.#head;
    return {
      status,
      headers,
      body: this.#body(),
      isSilent: !this.#waiting.length,
      isEarly: this.#isUploading,
    };
  }

  /** Hangs up on the provider, unless the reply is all in. */
  abandon(): void {
    if (this.#hasEnded || this.#failure) return;
    this.onResponseError(this.#controller, new Error('The reply was abandoned'));
    this.#controller?.abort(this.#failure!);
  }

  onRequestStart(controller: Dispatcher.DispatchController): void {
    this.#controller = controller;
    if (this.#failure) controller.abort(this.#failure);
  }

  onResponseStart(_controller: unknown, status: number, headers: HeaderMap): void {
    if (status < 200) return;
    this.#head = { status, headers };
    this.#wake();
  }

  onResponseData(controller: Dispatcher.DispatchController, chunk: Buffer): void {
    this.#waiting.push(chunk);
    if ((this.#waitingBytes += chunk.length) > MAX_WAITING_BYTES) controller.pause();
    this.#wake();
  }

  onResponseEnd(): void {
    this.#hasEnded = true;
    this.#wake();
  }

  onResponseError(_controller: unknown, error: Error): void {
    this.#failure ??= error;
    this.#wake();
  }

  #news(): Promise<void> {
    if (this.#failure) throw this.#failure;
    return new Promise((resolve) => (this.#wake = resolve));
  }

  async *#body(): AsyncIterable<Buffer> {
    while (this.#waiting.length || !this.#hasEnded) {
      if (this.#waiting.length) yield this.#take();
      else await this.#news();
    }
  }

  #take(): Buffer {
    const chunks = this.#waiting;
    [this.#waiting, this.#waitingBytes] = [[], 0];
    this.#controller!.resume();
    return chunks.length > 1 ? Buffer.concat(chunks) : chunks[0]!;
  }
}
