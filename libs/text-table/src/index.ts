import Table from 'cli-table3';
import { printable } from '@jev/config/printable';

const EDGES = ['top', 'bottom', 'left', 'right', 'mid'];
const LINES = [
  ...EDGES,
  ...EDGES.flatMap((edge) => ['left', 'right', 'mid'].map((part) => `${edge}-${part}`)),
];
const NO_BORDERS = { ...Object.fromEntries(LINES.map((name) => [name, ''])), middle: '  ' };

/** Titles that start with `>` head columns of numbers. */
export function textTable(titles: readonly string[], rows: readonly string[][]): string {
  const table = new Table({
    head: titles.map((title) => title.replace(/^>/, '')),
    colAligns: titles.map((title) => (title.startsWith('>') ? 'right' : 'left')),
    chars: NO_BORDERS,
    style: { head: [], border: [], 'padding-left': 0, 'padding-right': 0 },
  });
  table.push(...rows.map((row) => row.map(printable)));
  return table.toString().replace(/ +$/gm, '');
}
