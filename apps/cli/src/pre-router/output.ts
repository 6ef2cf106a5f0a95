import { writeSync } from 'node:fs';
import { printable } from '@jev/config/printable';

/** Setting up `process.stdout` takes milliseconds, so it is left for when a pipe is full. */
function writerTo(descriptor: 1 | 2) {
  let stream: NodeJS.WriteStream | undefined;
  return (output: string | Buffer): void => {
    let rest = Buffer.from(output);
    try {
      while (!stream && rest.length) rest = rest.subarray(writeSync(descriptor, rest));
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      // The reader, such as `head`, has seen enough.
      if (code === 'EPIPE') return;
      if (code !== 'EAGAIN') throw error;
      stream = (descriptor === 1 ? process.stdout : process.stderr).on('error', () => {});
    }
    stream?.write(rest);
  };
}

export const write = writerTo(1);
export const writeError = writerTo(2);
export const note = (message: string): void => writeError(`jev: ${printable(message)}\n`);
