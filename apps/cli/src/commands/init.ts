import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { configTemplate, UserError } from '@jev/config';
import { rulesPath, STARTER_RULES } from '@jev/rules';
import { parseCommand } from '../arguments.ts';

const USAGE = `Usage: jev init [--config DIR]

Writes a commented config.yaml and a starter rules.yaml, by default to ~/.config/jev. Overwrites nothing.`;

function create(path: string, text: string): void {
  try {
    // config.yaml may come to hold keys.
    writeFileSync(path, text, { flag: 'wx', mode: 0o600 });
    console.log(`Wrote ${path}`);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    console.log(`Kept ${path}, which exists`);
  }
}

export async function run(args: string[]): Promise<void> {
  const { positionals, settings } = parseCommand(args, USAGE, {});
  if (positionals.length) throw new UserError('name the folder with --config DIR', 2);
  mkdirSync(settings.configDirectory, { recursive: true, mode: 0o700 });
  create(join(settings.configDirectory, 'config.yaml'), configTemplate());
  create(rulesPath(settings.configDirectory), STARTER_RULES);
}
