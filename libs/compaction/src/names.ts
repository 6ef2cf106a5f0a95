const WORD = /(?:[@/]|\b)\w[\w./-]{8,}\w/g;
const CODE_LIKE = /[_/.\d]|[a-z][A-Z]/;
const NUMBER_OR_DATE = /^[\d./TZ_-]+$|^[\d.]+[a-zµ]{1,2}$/;
const LONGEST_NAME = 160;
const PIECE = 64_000;

const isName = (word: string): boolean =>
  word.length <= LONGEST_NAME && CODE_LIKE.test(word) && !NUMBER_OR_DATE.test(word);

/**
 * The paths, identifiers and hashes in a text that are too long to guess, in order of appearance.
 * Escapes count as spaces, since arguments and many results are JSON.
 */
export const namesIn = (text: string): Set<string> =>
  new Set(
    text
      .replace(/\\[nrt]/g, ' ')
      .match(WORD)
      ?.filter(isName),
  );

/** Cuts a long text between words, so that its pieces hold the same names as the whole. */
export function* piecesOf(text: string): Generator<string> {
  const gap = /[^\w./@-]/g;
  for (let start = 0, end; start < text.length; start = end) {
    gap.lastIndex = start + PIECE;
    end = gap.exec(text)?.index ?? text.length;
    yield text.slice(start, end);
  }
}
