const CONTEXT_LINES = 2;
const CONTEXT_CHARS = 200;

const literal = (query: string) => new RegExp(query.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'), 'gi');

function clip(line: string, start: number, end: number): string {
  const part = line.slice(Math.max(0, start), end).toWellFormed();
  return `${start > 0 ? '…' : ''}${part}${end < line.length ? '…' : ''}`;
}

/** Minified output is one enormous line, of which only the parts around the matches are of use. */
function partsAround(line: string, pattern: RegExp): string[] {
  if (line.length <= 3 * CONTEXT_CHARS) return [line];
  const parts = [];
  let shownTo = 0;
  for (const { index, 0: match } of line.matchAll(pattern)) {
    if (index + match.length <= shownTo) continue;
    shownTo = index + match.length + CONTEXT_CHARS;
    parts.push(clip(line, index - CONTEXT_CHARS, shownTo));
  }
  return parts;
}

/** The lines that hold `query` in any letter case, with their neighbours, as `grep -n -C2` prints them. */
export function search(text: string, query: string, firstLine: number): string {
  const pattern = literal(query);
  const lines = text.replace(/\r?\n$/, '').split(/\r?\n/);
  const matches = lines.map((line) => line.search(pattern) >= 0);
  const isShown = (index: number) =>
    matches.slice(Math.max(0, index - CONTEXT_LINES), index + CONTEXT_LINES + 1).includes(true);

  const printed: string[] = [];
  let previous = -1;
  lines.forEach((line, index) => {
    if (!isShown(index)) return;
    if (printed.length > 0 && index > previous + 1) printed.push('--');
    previous = index;
    const number = firstLine + index;
    if (matches[index]) for (const part of partsAround(line, pattern)) printed.push(`${number}:${part}`);
    else printed.push(`${number}-${clip(line, 0, CONTEXT_CHARS)}`);
  });
  return printed.join('\n');
}
