const CONTEXT = 3;

const linesOf = (text: string) => text.split(/(?<=\n)/);

const marked = (mark: string, line: string) =>
  line.endsWith('\n') ? mark + line : `${mark}${line}\n\\ No newline at end of file\n`;

/**
 * A unified diff of two texts whose lines correspond one to one, as they do after a replace.
 * A general diff would take time quadratic in the number of changed lines.
 */
export function lineByLineDiff(path: string, before: string, after: string): string {
  const [oldLines, newLines] = [linesOf(before), linesOf(after)];
  const hunks: { start: number; end: number }[] = [];
  for (const [index, line] of oldLines.entries()) {
    if (line === newLines[index]) continue;
    const [start, end] = [Math.max(0, index - CONTEXT), Math.min(oldLines.length, index + CONTEXT + 1)];
    const last = hunks.at(-1);
    if (last && start <= last.end) last.end = end;
    else hunks.push({ start, end });
  }
  const bodies = hunks.map(({ start, end }) => {
    const lines = oldLines.slice(start, end).map((line, offset) => {
      const changed = newLines[start + offset];
      return line === changed ? marked(' ', line) : marked('-', line) + (changed ? marked('+', changed) : '');
    });
    // The last line is gone if all of it was replaced by nothing.
    const newCount = newLines.slice(start, end).filter(Boolean).length;
    return `@@ -${start + 1},${end - start} +${newCount ? start + 1 : start},${newCount} @@\n${lines.join('')}`;
  });
  return `--- a/${path}\n+++ b/${path}\n${bodies.join('')}`;
}
