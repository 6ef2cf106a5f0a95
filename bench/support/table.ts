import { availableParallelism, cpus, loadavg } from 'node:os';

const cell = (value: unknown): string =>
  typeof value === 'number'
    ? value.toLocaleString(
        'en-US',
        Math.abs(value) < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
      )
    : String(value ?? '');

/** Prints rows as a Markdown table, ready for the docs. The first row's keys are the headings. */
export function printTable(rows: readonly Record<string, unknown>[]): void {
  const headings = Object.keys(rows[0] ?? {});
  const lines = [headings, ...rows.map((row) => headings.map((heading) => cell(row[heading])))];
  const widths = headings.map((_, column) => Math.max(3, ...lines.map((line) => line[column]!.length)));
  lines.splice(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );
  for (const line of lines)
    console.log(`| ${line.map((text, column) => text.padEnd(widths[column]!)).join(' | ')} |`);
  console.log();
}

export function printMachine(): void {
  const load = loadavg()[0]!.toFixed(1);
  console.log(
    `Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}, load ${load}\n`,
  );
}
