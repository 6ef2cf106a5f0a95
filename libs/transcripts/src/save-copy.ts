import { open, rm } from 'node:fs/promises';
import { UserError } from '@jev/config/user-error';

function explain(path: string, { code }: NodeJS.ErrnoException): never {
  const cause = code === 'EEXIST' ? 'exists already' : `cannot be written (${code})`;
  throw new UserError(`${path} ${cause}; --output names another file`);
}

/** Never replaces a file, and leaves none behind unless `beforehand` and the write both succeed. */
export async function saveCopy(
  path: string,
  content: Buffer,
  beforehand: () => Promise<void>,
): Promise<void> {
  const file = await open(path, 'wx', 0o600).catch((error) => explain(path, error));
  try {
    await beforehand();
    await file.writeFile(content).catch((error) => explain(path, error));
  } catch (error) {
    await rm(path);
    throw error;
  } finally {
    await file.close();
  }
}
