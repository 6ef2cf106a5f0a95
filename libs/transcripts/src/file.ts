import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { UserError } from '@jev/config/user-error';
import { decompress } from 'fzstd';

const startsWith = (bytes: Buffer, hex: string) => bytes.toString('hex', 0, hex.length / 2) === hex;

async function unpack(bytes: Buffer): Promise<Buffer> {
  if (startsWith(bytes, '1f8b')) return promisify(gunzip)(bytes);
  return startsWith(bytes, '28b52ffd') ? Buffer.from(decompress(bytes)) : bytes;
}

/** The file's content as UTF-8 without a byte order mark. It may be packed with gzip or Zstandard. */
export async function readContent(path: string): Promise<Buffer> {
  const bytes = await readFile(path)
    .then(unpack)
    .catch((error: NodeJS.ErrnoException) => {
      const cause = { ENOENT: 'does not exist', EISDIR: 'is a folder' }[error.code ?? ''];
      throw new UserError(
        `${path} ${cause ?? `cannot be read (${error.syscall ? error.code : error.message})`}`,
      );
    });
  // Windows PowerShell redirects into UTF-16.
  if (startsWith(bytes, 'fffe')) return Buffer.from(bytes.toString('utf16le', 2));
  return startsWith(bytes, 'efbbbf') ? bytes.subarray(3) : bytes;
}
