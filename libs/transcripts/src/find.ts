import { existsSync, readdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { UserError } from '@jev/config/user-error';

const TRANSCRIPT = /\.jsonl(\.gz|\.zst)?$/i;

export interface Found {
  readonly path: string;
  readonly bytes: number;
}

/** Where Claude Code and Codex save their sessions. */
export function usualFolders(env: NodeJS.ProcessEnv): string[] {
  const codex = env.CODEX_HOME || join(homedir(), '.codex');
  const claude = env.CLAUDE_CONFIG_DIR || join(homedir(), '.claude');
  return [join(claude, 'projects'), join(codex, 'sessions'), join(codex, 'archived_sessions')];
}

function filesAt(path: string): string[] {
  if (!existsSync(path)) throw new UserError(`${path} does not exist`);
  if (!statSync(path).isDirectory()) return [path];
  try {
    return readdirSync(path, { recursive: true, withFileTypes: true })
      .filter((entry) => TRANSCRIPT.test(entry.name) && !entry.isDirectory())
      .map((entry) => join(entry.parentPath, entry.name));
  } catch (error) {
    const { path: unreadable = path, code } = error as NodeJS.ErrnoException;
    throw new UserError(`${unreadable} cannot be read (${code})`);
  }
}

/** The files named, and the transcripts under the folders named. Oldest first, so a fork follows its source. */
export function findTranscripts(paths: readonly string[]): Found[] {
  return [...new Set(paths.flatMap(filesAt))]
    .map((path) => ({ path, stats: statSync(path, { throwIfNoEntry: false }) }))
    .sort((a, b) => (a.stats?.birthtimeMs ?? 0) - (b.stats?.birthtimeMs ?? 0))
    .map(({ path, stats }) => ({ path, bytes: stats?.size ?? 0 }));
}
