// Installs what is committed, not the working tree.
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { removeFolder, REPOSITORY } from './jev-process.ts';

// The user's npm configuration stays; what the npm that started Jest added, and our own settings, go.
export const userEnvironment = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(?!config_)|npm_config_local_prefix|JEV_|TYPESAFE_)/.test(name),
    ),
  ),
  PATH: process.env
    .PATH!.split(':')
    .filter((folder) => !folder.endsWith('node_modules/.bin'))
    .join(':'),
};

export const run = (cwd: string, program: string, ...args: string[]) =>
  promisify(execFile)(program, args, { cwd, env: userEnvironment });

export async function freshClone(folder: string, name: string): Promise<string> {
  await run(folder, 'git', 'clone', '--quiet', REPOSITORY, name);
  return join(folder, name);
}

/** The tarball that `npm pack` makes in a fresh clone, which is then removed. */
export async function pack(folder: string): Promise<string> {
  const clone = await freshClone(folder, 'packed');
  const { stdout } = await run(clone, 'npm', 'pack', '--silent', '--pack-destination', folder);
  removeFolder(clone);
  return join(folder, stdout.trim());
}

/** Installs globally under `folder`/`name`, and returns the command that runs that `jev`. */
export async function install(source: string, folder: string, name: string): Promise<string[]> {
  await run(folder, 'npm', 'install', '--global', '--prefix', join(folder, name), source);
  return [join(folder, name, 'bin/jev')];
}
