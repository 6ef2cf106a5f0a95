import {
  cpSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  rmSync,
  symlinkSync,
  unwatchFile,
  watchFile,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { applyEdits, modify } from 'jsonc-parser/lib/esm/main.js';
import type { Wiring } from './agent.ts';
import { isTable, mergeLayers, parseJson, readJson, readText } from './config-files.ts';

const SETTINGS = 'settings.json';
/** Saved by renaming, which replaces a link. Only the changes are handed over, since other sessions save them too. */
const REPLACED = [SETTINGS, 'projects.json', 'state.json', 'trustedFolders.json'];
/** Written through a link, even one to no file yet. Logging out removes only the link. */
const LOGINS = ['gemini-credentials.json', 'mcp-oauth-tokens.json', 'oauth_creds.json'];

const WATCHING = { interval: 250, persistent: false };

type Change = [path: string[], value: unknown];

function changesBetween(before: unknown, after: unknown, path: string[] = []): Change[] {
  if (isDeepStrictEqual(before, after)) return [];
  if (!isTable(before) || !isTable(after)) return [[path, after]];
  return Object.keys({ ...before, ...after }).flatMap((key) =>
    changesBetween(before[key], after[key], [...path, key]),
  );
}

/** Edits the file in place, so its comments and another session's changes stay. */
function applyChanges(path: string, changes: Change[]): void {
  const formattingOptions = { insertSpaces: true, tabSize: 2 };
  const apply = (text: string, [keys, value]: Change) =>
    applyEdits(text, modify(text, keys, value, { formattingOptions }));
  if (changes.length) writeFileSync(path, changes.reduce(apply, readText(path)), { mode: 0o600 });
}

function linkEntries(from: string, to: string, except: string, more: string[] = []): void {
  for (const name of new Set([...readdirSync(from), ...more]))
    if (name !== except) symlinkSync(join(from, name), join(to, name));
}

const isOurServer = ([[table, name]]: Change): boolean => table === 'mcpServers' && name === 'jev';

/**
 * Gemini CLI takes MCP servers only from its settings files. So a launch gets a home of links into the real one,
 * but for a copy of settings.json with `ours` merged in. Settings are handed over as they are saved, in case the
 * launcher is killed, and the returned function hands over the rest.
 */
export function mirrorGeminiHome(home: string, mirror: string, ours: object): Wiring['finish'] {
  const [real, copy] = [join(home, '.gemini'), join(mirror, '.gemini')];
  // Sessions and checkpoints are written straight to their usual place, so that no crash can lose them.
  for (const name of ['tmp', 'history']) mkdirSync(join(real, name), { recursive: true });
  mkdirSync(copy, { recursive: true });
  linkEntries(home, mirror, '.gemini');
  linkEntries(real, copy, SETTINGS, LOGINS);
  writeFileSync(
    join(copy, SETTINGS),
    JSON.stringify(mergeLayers(readJson(join(real, SETTINGS)), ours), null, 2),
    { mode: 0o600 },
  );
  const given = new Map(REPLACED.map((name) => [name, readText(join(copy, name))]));

  function handOverChanges(name: string, text: string): void {
    const to = join(real, name);
    const changes = changesBetween(parseJson(given.get(name)!, to), parseJson(text, join(copy, name)));
    applyChanges(
      to,
      changes.filter((change) => !isOurServer(change)),
    );
    given.set(name, text);
  }

  function handOverEarly(name: string): void {
    try {
      const path = join(copy, name);
      // A file that is being written is empty at first.
      const text = lstatSync(path).isFile() && readText(path);
      if (text) handOverChanges(name, text);
    } catch {
      // The terminal is the agent's. The end of the session tries again, and says what failed.
    }
  }

  function handOver(name: string): void {
    const [from, to] = [join(copy, name), join(real, name)];
    const entry = lstatSync(from, { throwIfNoEntry: false });
    if (!entry) return rmSync(to, { force: true });
    if (entry.isSymbolicLink()) return;
    if (given.has(name)) handOverChanges(name, readText(from));
    else cpSync(from, to, { recursive: true });
  }

  for (const name of REPLACED) watchFile(join(copy, name), WATCHING, () => handOverEarly(name));
  return (warn) => {
    for (const name of REPLACED) unwatchFile(join(copy, name));
    for (const name of new Set([...readdirSync(copy), ...LOGINS])) {
      try {
        handOver(name);
      } catch (error) {
        warn(`this session's changes to ${join(real, name)} were not saved: ${(error as Error).message}`);
      }
    }
  };
}
