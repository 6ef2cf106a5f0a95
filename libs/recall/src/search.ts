const CONTEXT_LINES = 2;
const CONTEXT_CHARS = 200;
/** Of an enormous line, this much is searched at a time. */
const WINDOW_CHARS = 100_000;

const literal = (query: string) => new RegExp(query.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'), 'i');

function clip(line: string, start: number, end: number): string {
  const part = line.slice(Math.max(0, start), end).toWellFormed();
  return `${start > 0 ? '…' : ''}${part}${end < line.length ? '…' : ''}`;
}

/**
 * Minified output is one enormous line, of which only the parts around the matches are of use.
 * A stretch without a match gives an empty part.
 */
function* partsAround(line: string, pattern: RegExp, length: number): Generator<string> {
  if (line.length <= 3 * CONTEXT_CHARS) return yield pattern.test(line) ? line : '';
  for (let from = 0; from < line.length;) {
    const found = line.slice(from, from + WINDOW_CHARS + length).search(pattern);
    const start = from + found;
    yield found < 0 ? '' : clip(line, start - CONTEXT_CHARS, start + length + CONTEXT_CHARS);
    from = found < 0 ? from + WINDOW_CHARS : start + CONTEXT_CHARS + 1;
  }
}

/** The lines that hold `query` in any letter case, with their neighbours, as `grep -n -C2` prints them. */
export function* search(chunks: Iterable<string>, query: string, firstLine: number): Generator<string> {
  const pattern = literal(query);
  let [number, lastMatch, lastShown] = [firstLine - 1, -Infinity, 0];
  let [printed, unshown]: [string, string[]] = ['', []];
  const show = (at: number, mark: string, text: string) => {
    printed += `${!lastShown ? '' : at > lastShown + 1 ? '\n--\n' : '\n'}${at}${mark}${text}`;
    lastShown = at;
  };
  const showNeighbour = (at: number, line: string) => show(at, '-', clip(line, 0, CONTEXT_CHARS));

  for (const chunk of chunks) {
    for (const line of chunk ? chunk.replace(/\r?\n$/, '').split(/\r?\n/) : []) {
      number++;
      for (const part of partsAround(line, pattern, query.length)) {
        if (part) {
          unshown.forEach((each, index) => showNeighbour(number - unshown.length + index, each));
          show(number, ':', part);
          [lastMatch, unshown] = [number, []];
        }
        if (line.length <= WINDOW_CHARS) continue;
        yield printed;
        printed = '';
      }
      if (number === lastMatch) continue;
      if (number <= lastMatch + CONTEXT_LINES) showNeighbour(number, line);
      else if (unshown.push(line) > CONTEXT_LINES) unshown.shift();
    }
    yield printed;
    printed = '';
  }
  if (!lastShown) yield `No line holds ${JSON.stringify(query)}.`;
}
