import { createReadStream, existsSync, readFileSync, watchFile } from 'node:fs';
import { UserError } from '@jev/config';
import { logPath } from '@jev/launcher/gateway';
import { parseCommand } from '../arguments.ts';

const USAGE = `Usage: jev logs [-n LINES] [-f]

Prints the end of the background gateway's log.

  -n, --lines LINES  How many lines (default: 100)
  -f, --follow       Go on printing as it grows`;

function follow(path: string, printedBytes: number): void {
  watchFile(path, { interval: 200 }, ({ size }) => {
    // A log that shrank has been set aside and begun again.
    const start = size < printedBytes ? 0 : printedBytes;
    printedBytes = size;
    if (size > start) createReadStream(path, { start, end: size - 1 }).pipe(process.stdout);
  });
}

export async function run(args: string[]): Promise<void> {
  const { values, settings } = parseCommand(args, USAGE, {
    lines: { type: 'string', short: 'n', default: '100' },
    follow: { type: 'boolean', short: 'f' },
  });
  if (!/^\d+$/.test(values.lines))
    throw new UserError(`--lines must be a whole number, not ${JSON.stringify(values.lines)}`, 2);
  const path = logPath(settings.home);
  if (!existsSync(path)) throw new UserError(`there is no ${path}, as no launcher has started a gateway yet`);

  const [older, newer] = [`${path}.1`, path].map((each) =>
    existsSync(each) ? readFileSync(each) : Buffer.of(),
  );
  const lines = `${older}${newer}`.split('\n');
  // The reader, such as `head`, has seen enough.
  process.stdout.on('error', () => process.exit());
  process.stdout.write(lines.slice(-Number(values.lines) - 1).join('\n'));
  if (values.follow) follow(path, newer!.length);
}
