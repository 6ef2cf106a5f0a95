import { appendFileSync, renameSync, statSync } from 'node:fs';
import type { Settings } from '@jev/config';
import { printable, quoted } from '@jev/config/printable';
import type { Request, Routing } from './route.ts';
import { ifPossible, makeFolderFor, storePath } from './store.ts';

const LONGEST_SHOWN = 60;
const LONGEST_LOGGED = 500;

export function routeLine(
  { text }: Request,
  { target, score, split, decidedBy, milliseconds }: Routing,
): string {
  const notes = `${split ? ` split=${quoted(split.name, LONGEST_SHOWN)}` : ''}${decidedBy === 'jev' ? ' by=jev' : ''}`;
  return `[route] request=${quoted(text, LONGEST_SHOWN)} target=${target} score=${score} time=${Math.round(milliseconds)}ms${notes}`;
}

/** Appends to one of two files, each of which holds half of the cap. */
export function logDecision({ text, place }: Request, routing: Routing, settings: Settings): void {
  const entry = {
    format: 1,
    at: new Date().toISOString(),
    request: text.slice(0, LONGEST_LOGGED),
    workdir: place.workdir,
    route: routing.target,
    score: routing.score,
    rule: routing.rule?.name ?? null,
    decided_by: routing.decidedBy,
    split: routing.split?.name,
    scores: Object.fromEntries(routing.standings.map(({ target, score }) => [target, score])),
    time_ms: Math.round(routing.milliseconds * 10) / 10,
  };
  const line = Buffer.from(`${printable(JSON.stringify(entry))}\n`);
  const room = (settings.decisionLogKb * 1024) / 2 - line.length;
  if (room < 0) return;
  const path = storePath(settings, 'decisions.jsonl');
  ifPossible(() => {
    const size = statSync(path, { throwIfNoEntry: false })?.size;
    if (size === undefined) makeFolderFor(path);
    else if (size > room) renameSync(path, storePath(settings, 'decisions.1.jsonl'));
    appendFileSync(path, line, { mode: 0o600 });
  });
}
