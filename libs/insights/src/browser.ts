import opener from 'opener';

/** Does nothing where there is no browser, so callers print the address too. */
export function openInBrowser(url: string): void {
  const child = opener(url);
  // A browser that this starts keeps the pipes open for as long as it runs.
  for (const pipe of [child.stdin, child.stdout, child.stderr]) pipe?.destroy();
  child.unref();
}
