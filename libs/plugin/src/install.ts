import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { UserError } from '@jev/config/user-error';
import { MANIFEST, NAME, pluginFiles } from './files.ts';

export type Environment = Readonly<Record<string, string | undefined>>;

/** Claude Code loads a plugin that it finds here, so none of its settings has to be edited. */
export const pluginFolder = (env: Environment): string =>
  join(env.CLAUDE_CONFIG_DIR || join(env.HOME || homedir(), '.claude'), 'skills', NAME);

export function isInstalled(folder: string): boolean {
  const manifest = join(folder, MANIFEST);
  return existsSync(manifest) && readFileSync(manifest, 'utf8').includes(`"name": "${NAME}"`);
}

/** Installs or updates the plugin, and returns its folder. */
export function installPlugin(jev: readonly string[], env: Environment): string {
  const folder = pluginFolder(env);
  try {
    if (existsSync(folder) && !isInstalled(folder) && readdirSync(folder).length > 0) {
      throw new UserError(`${folder} holds something else; move it away, and try again`);
    }
    for (const [path, content] of Object.entries(pluginFiles(jev))) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), content);
    }
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw code ? new UserError(`${folder} cannot be written (${code})`) : error;
  }
  return folder;
}

/** Whether there was a plugin to remove. Stored originals stay. */
export function uninstallPlugin(env: Environment): boolean {
  const folder = pluginFolder(env);
  if (!isInstalled(folder)) return false;
  rmSync(folder, { recursive: true });
  return true;
}
