import type { IncomingMessage } from 'node:http';
import { Refusal } from '../ports/index.ts';
import type { BodyPool } from '../turns/body-pool.ts';
import { MAX_BODY_BYTES, tooLarge, UPLOAD_IDLE_MS, type Seat } from './limits.ts';

/** With a known length each chunk is copied as it arrives, so no single copy stalls other streams. */
export function readBody(request: IncomingMessage, seat: Seat, bodies: BodyPool): Promise<Buffer> {
  const declared = Number(request.headers['content-length'] ?? 0);
  if (declared > MAX_BODY_BYTES) throw tooLarge('as sent');
  seat.hold(declared);
  const whole = declared ? bodies.take(declared) : undefined;
  const chunks: Buffer[] = [];
  let length = 0;

  const take = (chunk: Buffer): void => {
    if (whole) return void (length += chunk.copy(whole, length));
    if ((length += chunk.length) > MAX_BODY_BYTES) throw tooLarge('as sent');
    seat.hold(chunk.length);
    chunks.push(chunk);
  };

  return new Promise((resolve, reject) => {
    const finish = (error?: unknown) => {
      clearTimeout(idle);
      request.off('data', onData).off('end', finish).off('error', finish);
      if (error) reject(error);
      else resolve(whole ?? Buffer.concat(chunks.splice(0)));
    };
    // A stalled upload would hold its share of the gateway's memory for ever.
    const idle = setTimeout(
      () => finish(new Refusal(408, "The request's body stopped arriving")),
      UPLOAD_IDLE_MS,
    );
    const onData = (chunk: Buffer) => {
      idle.refresh();
      try {
        take(chunk);
      } catch (refusal) {
        finish(refusal);
      }
    };
    request.on('data', onData).on('end', finish).on('error', finish);
  });
}
