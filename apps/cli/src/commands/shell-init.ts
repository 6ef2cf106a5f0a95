import { UserError } from '@jev/config';
import { parseCommand } from '../arguments.ts';
import { SHELLS, wrappersFor } from '../pre-router/shell-wrappers.ts';

const USAGE = `Usage: jev shell-init bash|zsh|fish [--config DIR] [--profile NAME] [--quiet]

Prints claude and codex functions that send a plain prompt through the rules. To load them:

  eval "$(jev shell-init bash)"    in ~/.bashrc
  eval "$(jev shell-init zsh)"     in ~/.zshrc
  jev shell-init fish | source     in ~/.config/fish/config.fish`;

export async function run(args: string[]): Promise<void> {
  const { values, positionals, settings } = parseCommand(args, USAGE, {
    quiet: { type: 'boolean', short: 'q' },
  });
  const shell = positionals.join(' ').toLowerCase();
  if (!Object.hasOwn(SHELLS, shell)) throw new UserError('name a shell: bash, zsh or fish', 2);
  const given = { ...values, ...('config' in values && { config: settings.configDirectory }) };
  const options = Object.entries(given).map(([name, value]) =>
    value === true ? `--${name}` : `--${name}=${value}`,
  );
  process.stdout.write(wrappersFor(shell as keyof typeof SHELLS, options));
}
