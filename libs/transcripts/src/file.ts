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

function toUtf8(bytes: Buffer): Buffer {
  // Windows PowerShell redirects into UTF-16.
  if (startsWith(bytes, 'fffe')) return Buffer.from(bytes.toString('utf16le', 2));
  return startsWith(bytes, 'efbbbf') ? bytes.subarray(3) : bytes;
}

/** JSON has no bare CR inside a string, so in a file without LF each one ends a line. */
function withLineFeeds(bytes: Buffer): Buffer {
  if (bytes.includes('\n')) return bytes;
  for (let at = bytes.indexOf('\r'); at >= 0; at = bytes.indexOf('\r', at)) bytes.write('\n', at);
  return bytes;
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
  return withLineFeeds(toUtf8(bytes));
}
