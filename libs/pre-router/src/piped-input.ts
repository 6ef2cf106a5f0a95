import { fstatSync } from 'node:fs';

/** An empty pipe from a script ends at once; one that stays silent for longer may yet bring input. */
const PATIENCE_MS = 100;

/**
 * `none`: standard input holds nothing. `inherited`: it holds something, and is untouched.
 * `buffered`: it may hold something, which must now be read from `process.stdin`.
 */
export async function probeInput(): Promise<'none' | 'inherited' | 'buffered'> {
  const stats = fstatSync(0);
  if (stats.isFile()) return stats.size ? 'inherited' : 'none';
  if (stats.isCharacterDevice()) return 'none';
  return new Promise((resolve) => {
    const settle = (isEmpty: boolean) => {
      clearTimeout(timer);
      process.stdin.off('readable', onReadable);
      resolve(isEmpty ? 'none' : 'buffered');
    };
    const onReadable = () => settle(process.stdin.readableLength === 0);
    const timer = setTimeout(settle, PATIENCE_MS, false);
    process.stdin.on('readable', onReadable);
  });
}
