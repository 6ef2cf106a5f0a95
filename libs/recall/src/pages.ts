import { Pacer } from '@jev/timing';
import { skipLines } from './lines.ts';

// Clients cut a tool's output: Claude Code at 25,000 tokens, Codex at 10,000 (it counts four
// bytes to one), Gemini CLI at 40,000 characters, and opencode at 2,000 lines.
export const PAGE_BYTES = 24_000;
export const PAGE_LINES = 1_900;

const encoder = new TextEncoder();
const scratch = new Uint8Array(PAGE_BYTES);

function firstPage(text: string): string {
  const fitting = text.slice(0, encoder.encodeInto(text.slice(0, PAGE_BYTES), scratch).read);
  const page = fitting.slice(0, skipLines(fitting, PAGE_LINES).index);
  if (page.length === text.length) return page;
  const wholeLines = page.lastIndexOf('\n') + 1;
  return wholeLines > page.length / 2 ? page.slice(0, wholeLines) : page;
}

/** Pages end at a line's end where one is near, never inside a character, and join up to the text. */
export async function pagesOf(parts: Iterable<string>): Promise<string[]> {
  const pacer = new Pacer();
  const pages: string[] = [];
  let rest = '';
  const turnPage = () => {
    pages.push(firstPage(rest));
    rest = rest.slice(pages.at(-1)!.length);
  };
  for (const part of parts) {
    rest += part;
    do {
      if (pacer.isDue) await pacer.pause();
      if (rest.length > PAGE_BYTES) turnPage();
    } while (rest.length > PAGE_BYTES);
  }
  while (rest || !pages.length) turnPage();
  return pages;
}
