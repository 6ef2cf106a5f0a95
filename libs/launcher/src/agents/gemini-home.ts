import { cpSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { applyEdits, modify } from 'jsonc-parser/lib/esm/main.js';
import { isTable, mergeLayers, readJson, readText } from './config-files.ts';

const SETTINGS = 'settings.json';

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
  if (changes.length) writeFileSync(path, changes.reduce(apply, readText(path)));
}

function linkEntries(from: string, to: string, except: string): void {
  for (const name of readdirSync(from)) if (name !== except) symlinkSync(join(from, name), join(to, name));
}

/**
 * Gemini CLI takes MCP servers only from its settings files. So a launch gets a home of links into the real one,
 * but for a copy of settings.json with `ours` merged in. The returned function hands over what Gemini CLI saved there.
 */
export function mirrorGeminiHome(home: string, mirror: string, ours: object): () => void {
  const [real, copy] = [join(home, '.gemini'), join(mirror, '.gemini')];
  // Sessions and checkpoints are written straight to their usual place, so that no crash can lose them.
  for (const name of ['tmp', 'history']) mkdirSync(join(real, name), { recursive: true });
  mkdirSync(copy, { recursive: true });
  linkEntries(home, mirror, '.gemini');
  linkEntries(real, copy, SETTINGS);
  writeFileSync(
    join(copy, SETTINGS),
    JSON.stringify(mergeLayers(readJson(join(real, SETTINGS)), ours), null, 2),
    { mode: 0o600 },
  );
  const given = readJson(join(copy, SETTINGS));

  return () => {
    const changes = changesBetween(given, readJson(join(copy, SETTINGS)));
    applyChanges(
      join(real, SETTINGS),
      changes.filter(([[table, name]]) => table !== 'mcpServers' || name !== 'jev'),
    );
    for (const entry of readdirSync(copy, { withFileTypes: true }))
      if (!entry.isSymbolicLink() && entry.name !== SETTINGS)
        cpSync(join(copy, entry.name), join(real, entry.name), { recursive: true });
  };
}
