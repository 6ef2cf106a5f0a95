import { fold, matches, mayMatch, type FoldedText, type Pattern } from './pattern.ts';

export type PathTest = (patterns: readonly Pattern[]) => boolean;

export function pathTest(paths: readonly string[]): PathTest {
  // With a slash in front, "/tests/" also finds the folder at the top of a repository.
  const forms = paths.flatMap((path) => [fold(path), fold(`/${path}`)]);
  const all = forms.join('\0') as FoldedText;
  return (patterns) =>
    forms.length > 0 &&
    patterns.some((pattern) => mayMatch(pattern, all) && forms.some((form) => matches(pattern, form)));
}

/** The words of a request that look like paths. Chinese puts no spaces around them. */
export function pathsNamedIn(text: string): string[] {
  const slashed = text.replaceAll('\\', '/');
  const words = slashed.split(/[\s"'`,;:?!<>“”‘’「」，。；：？！、（）]+/);
  const runs = slashed.split(/[^\w./@+-]+/);
  const paths = [...new Set([...words, ...runs])]
    .map((word) => word.replace(/^(@|\.\/)|\.$/g, ''))
    .filter((word) => /\/|\.[a-z]/i.test(word));
  return paths.flatMap((path) => (/(\.\w{1,9}|\/)$/.test(path) ? path : [path, `${path}/`]));
}
