import { Presets, SingleBar } from 'cli-progress';
import type { Found } from './find.ts';

/** Works through the files in order, with a bar on standard error if that is a terminal. */
export async function withProgress(
  files: readonly Found[],
  work: (path: string) => Promise<void>,
): Promise<void> {
  const format = `{bar} {percentage}%  {done} of ${files.length} files`;
  const bar = new SingleBar(
    { format, stream: process.stderr, clearOnComplete: true, linewrap: true },
    Presets.shades_classic,
  );
  bar.start(
    files.reduce((sum, { bytes }) => sum + bytes, 0),
    0,
    { done: 0 },
  );
  try {
    for (const [index, { path, bytes }] of files.entries()) {
      await work(path);
      bar.increment(bytes, { done: index + 1 });
    }
  } finally {
    bar.stop();
  }
}
