import manifest from '../../../package.json' with { type: 'json' };
import { COMMANDS } from './command-table.ts';
import { loadBundle } from './load-bundle.ts';

/** A file in commands/. The build makes each a bundle of its own, so a command loads only what it uses. */
export interface Command {
  /** Resolves to the exit code, or to nothing for 0. */
  run(args: string[]): Promise<number | void>;
}

async function main(argv: string[]): Promise<number | void> {
  // `--config DIR` may also stand before the command.
  const leading = argv[0] === '--config' ? 2 : Number(argv[0]?.startsWith('--config=') ?? 0);
  const [name = 'help', ...rest] = argv.slice(leading);
  if (name === '--version' || name === '-v') return console.log(manifest.version);
  const known = name === '--help' || name === '-h' ? 'help' : name;
  if (!Object.hasOwn(COMMANDS, known)) {
    console.error(`jev: there is no command ${JSON.stringify(name)}; "jev help" lists them`);
    return 2;
  }
  const command = loadBundle<Command>(`${__dirname}/commands/${known}.cjs`);
  return command.run([...argv.slice(0, leading), ...rest]);
}

main(process.argv.slice(2)).then(
  (exitCode) => {
    if (exitCode) process.exitCode = exitCode;
  },
  (error: Error & { exitCode?: number; syscall?: string }) => {
    // Each bundle has its own UserError class, so it is known by its exit code.
    // The system's errors, such as a full disk, also name their cause.
    console.error(error.exitCode || error.syscall ? `jev: ${error.message}` : error);
    process.exit(error.exitCode ?? 1);
  },
);
