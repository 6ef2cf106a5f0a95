import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { UserError } from './user-error.ts';

/** A file that a user saved, without its byte order mark and with `\n` line ends. Undefined if there is none. */
export function readTextFile(path: string): string | undefined {
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') return undefined;
    throw new UserError(`${path} cannot be read (${code})`);
  }
  // Windows PowerShell redirects into UTF-16.
  const isUtf16 = bytes[0] === 0xff && bytes[1] === 0xfe;
  if (!isUtf16 && !isUtf8(bytes)) throw new UserError(`${path} is not UTF-8; save it in that encoding`);
  return bytes
    .toString(isUtf16 ? 'utf16le' : 'utf8')
    .replace(/^\ufeff/, '')
    .replace(/\r\n?/g, '\n');
}
