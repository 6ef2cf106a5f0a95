import { cpSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { applyEdits, modify } from 'jsonc-parser/lib/esm/main.js';
import { parseJson, readText } from './config-files.ts';

const SETTINGS = 'settings.json';

const withServer = (settings: string, server: object | undefined): string =>
  applyEdits(settings, modify(settings, ['mcpServers', 'jev'], server, {}));

function linkEntries(from: string, to: string, except: string): void {
  for (const name of readdirSync(from)) if (name !== except) symlinkSync(join(from, name), join(to, name));
}

/**
 * Gemini CLI takes MCP servers only from its settings files. So a launch gets a home of links into the real one,
 * but for a copy of settings.json that names `server`. The returned function hands over what Gemini CLI saved there.
 */
export function mirrorGeminiHome(home: string, mirror: string, server: object): () => void {
  const [real, copy] = [join(home, '.gemini'), join(mirror, '.gemini')];
  // Sessions and checkpoints are written straight to their usual place, so that no crash can lose them.
  for (const name of ['tmp', 'history']) mkdirSync(join(real, name), { recursive: true });
  mkdirSync(copy, { recursive: true });
  linkEntries(home, mirror, '.gemini');
  linkEntries(real, copy, SETTINGS);

  const original = readText(join(real, SETTINGS));
  const usersServer = parseJson<{ mcpServers?: { jev?: object } }>(original, SETTINGS).mcpServers?.jev;
  const given = withServer(original, server);
  writeFileSync(join(copy, SETTINGS), given, { mode: 0o600 });

  return () => {
    const saved = readText(join(copy, SETTINGS));
    if (saved && saved !== given) writeFileSync(join(real, SETTINGS), withServer(saved, usersServer));
    for (const entry of readdirSync(copy, { withFileTypes: true }))
      if (!entry.isSymbolicLink() && entry.name !== SETTINGS)
        cpSync(join(copy, entry.name), join(real, entry.name), { recursive: true });
  };
}
