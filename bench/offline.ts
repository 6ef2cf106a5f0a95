// Times the library, jev compact, jev estimate and recall: npm run bench:run -- bench/offline.ts
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compactMessages } from '@jev/library';
import { claudeCodeLines, codexLines, jsonLines, messageList } from '@jev/transcripts/testing';
import { runJev } from '../test/support/jev-process.ts';
import { startStack } from '../test/support/stack.ts';
import { printMachine, printTable } from './support/table.ts';
import { measure } from './support/timing.ts';

const SCALES = [1, 10];
const USUAL = { steps: 100, files: 10, originalLines: 1000 };
const FEW_RUNS = { runs: 3, warmUp: 1 };

const stack = await startStack();
const home = stack.env.HOME!;

/** Real output is full of paths and identifiers, and finding those is most of the scorer's work. */
const withNames = (json: string): string =>
  json.replace(/line (\d+) of file (\d+)/g, 'src/part$2/index.ts:$1 readValue$1(options_$2)');

function save(path: string, lines: object[]): string {
  writeFileSync(join(home, path), withNames(String(jsonLines(lines))));
  return path;
}

async function jev(...args: string[]): Promise<void> {
  const { code, stderr } = await runJev(args, stack.env);
  if (code !== 0) throw new Error(stderr);
}

async function post(path: string, body: object): Promise<void> {
  const headers = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' };
  const reply = await fetch(stack.url + path, { method: 'POST', headers, body: JSON.stringify(body) });
  const text = await reply.text();
  if (!reply.ok || text.includes('"isError":true')) throw new Error(text);
}

function library(scale: number) {
  const messages = JSON.parse(withNames(JSON.stringify(messageList(USUAL.steps * scale))));
  return measure(() => compactMessages(messages, { apiKey: '' }), FEW_RUNS);
}

const compact = (linesOf: typeof codexLines) => (scale: number) => {
  const name = save(`${linesOf.name}-${scale}`, linesOf(USUAL.steps * scale));
  return measure((run) => jev('compact', name, '-o', `${name}-${run}`), FEW_RUNS);
};

function estimateFile(scale: number) {
  const name = save(`long-${scale}`, claudeCodeLines(USUAL.steps * scale));
  return measure(() => jev('estimate', name), FEW_RUNS);
}

function estimateFolder(scale: number) {
  const folder = `folder-${scale}`;
  mkdirSync(join(home, folder));
  for (let file = 0; file < USUAL.files * scale; file++) {
    save(`${folder}/${file}.jsonl`, (file % 2 ? codexLines : claudeCodeLines)(USUAL.steps, `${file}_`));
  }
  return measure(() => jev('estimate', folder), { runs: 3, warmUp: 0 });
}

const recall = (selection: object) => async (scale: number) => {
  const text = Array.from({ length: USUAL.originalLines * scale }, (_, line) =>
    `${line}`.padEnd(49, '.'),
  ).join('\n');
  await post('/jev/originals', { originals: [{ id: `r${scale}`, text }] });
  const params = { name: 'recall', arguments: { id: `r${scale}`, ...selection } };
  return measure(() => post('/mcp', { jsonrpc: '2.0', id: 1, method: 'tools/call', params }), {
    runs: 100,
    warmUp: 20,
  });
};

const CASES = [
  ['compactMessages', `${USUAL.steps} calls`, library],
  ['jev compact, Claude Code', `${USUAL.steps} calls`, compact(claudeCodeLines)],
  ['jev compact, Codex', `${USUAL.steps} calls`, compact(codexLines)],
  ['jev estimate, one file', `${USUAL.steps} calls`, estimateFile],
  ['jev estimate, a folder', `${USUAL.files} such files`, estimateFolder],
  ['recall, a page', '50 KB', recall({})],
  ['recall, a search', '50 KB', recall({ search: '777' })],
] as const;

try {
  const rows = [];
  for (const [what, input, time] of CASES) {
    const row: Record<string, unknown> = { What: what, 'Usual input': input };
    for (const scale of SCALES) row[`${scale}× (ms)`] = (await time(scale)).median;
    rows.push(row);
  }
  printMachine();
  printTable(rows);
} finally {
  await stack.close();
}
