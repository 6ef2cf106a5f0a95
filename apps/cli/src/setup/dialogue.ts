import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { UserError } from '@jev/config';

/** Asks at a terminal, or takes one line of a pipe for each answer. */
export class Dialogue {
  private isHiding = false;
  private readonly echo = new Writable({
    write: (chunk, _encoding, done) => {
      if (!this.isHiding) process.stdout.write(chunk);
      done();
    },
  });
  private readonly reader = createInterface({
    input: process.stdin,
    output: this.echo,
    terminal: Boolean(process.stdin.isTTY),
  }).on('SIGINT', () => this.close());
  private readonly lines = this.reader[Symbol.asyncIterator]();

  async ask(question: string, { isSecret = false } = {}): Promise<string> {
    this.reader.setPrompt(question);
    process.stdout.write(question);
    this.isHiding = isSecret;
    const line = await this.lines.next();
    this.isHiding = false;
    if (isSecret || line.done || !process.stdin.isTTY) process.stdout.write('\n');
    if (line.done)
      throw new UserError(
        'no answer came, so nothing was saved; without a terminal, give --provider and --yes',
      );
    return line.value.trim();
  }

  close(): void {
    this.reader.close();
  }
}
