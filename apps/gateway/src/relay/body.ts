import type { IncomingMessage } from 'node:http';
import { MAX_BODY_BYTES, tooLarge, type Seat } from './limits.ts';

/** With a known length each chunk is copied as it arrives, so no single copy stalls other streams. */
export function readBody(request: IncomingMessage, seat: Seat): Promise<Buffer> {
  const declared = Number(request.headers['content-length'] ?? 0);
  if (declared > MAX_BODY_BYTES) throw tooLarge('as sent');
  seat.hold(declared);
  const whole = declared ? Buffer.allocUnsafe(declared) : undefined;
  const chunks: Buffer[] = [];
  let length = 0;

  return new Promise((resolve, reject) => {
    const collect = (chunk: Buffer) => {
      try {
        if ((length += chunk.length) > MAX_BODY_BYTES) throw tooLarge('as sent');
        seat.hold(chunk.length);
        chunks.push(chunk);
      } catch (refusal) {
        request.off('data', collect);
        reject(refusal);
      }
    };
    request.on('data', whole ? (chunk: Buffer) => (length += chunk.copy(whole, length)) : collect);
    request.once('error', reject).once('end', () => resolve(whole ?? Buffer.concat(chunks.splice(0))));
  });
}
