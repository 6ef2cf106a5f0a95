// Node 20 cannot compress to zstd, but a frame of stored and repeated blocks needs no compressor.
const BLOCK_BYTES = 128 * 1024;
/** The magic number, no optional fields, and a window of 2 MiB. */
const FRAME_HEADER = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0x00, 0x58]);
const [STORED, REPEATED] = [0, 1];

function block(type: number, size: number, isLast: boolean, content: Buffer): Buffer {
  const header = Buffer.alloc(3);
  header.writeUIntLE((size << 3) | (type << 1) | Number(isLast), 0, 3);
  return Buffer.concat([header, content]);
}

/** For a body that fits one block. */
export const zstd = (body: Buffer): Buffer =>
  Buffer.concat([FRAME_HEADER, block(STORED, body.length, true, body)]);

/** A few kilobytes that decode to this many spaces. */
export function zstdSpaces(bytes: number): Buffer {
  const count = bytes / BLOCK_BYTES;
  const blocks = Array.from({ length: count }, (_, index) =>
    block(REPEATED, BLOCK_BYTES, index === count - 1, Buffer.from(' ')),
  );
  return Buffer.concat([FRAME_HEADER, ...blocks]);
}
