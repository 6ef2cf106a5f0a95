// Clients cut a tool's output: Claude Code at 25,000 tokens, Codex at 10,000 (it counts four
// bytes to one), Gemini CLI at 40,000 characters, and opencode at 2,000 lines.
export const PAGE_BYTES = 24_000;
export const PAGE_LINES = 1_900;

const encoder = new TextEncoder();
const scratch = new Uint8Array(PAGE_BYTES);

/** The index after `count` more line ends, or the text's length if it has fewer. */
export function skipLines(text: string, count: number, from = 0): number {
  let index = from;
  for (let line = 0; line < count && index < text.length; line++) {
    index = text.indexOf('\n', index) + 1 || text.length;
  }
  return index;
}

function firstPage(text: string): string {
  const fitting = text.slice(0, encoder.encodeInto(text.slice(0, PAGE_BYTES), scratch).read);
  const page = fitting.slice(0, skipLines(fitting, PAGE_LINES));
  if (page.length === text.length) return page;
  const wholeLines = page.lastIndexOf('\n') + 1;
  return wholeLines > page.length / 2 ? page.slice(0, wholeLines) : page;
}

/** Pages end at a line's end where one is near, never inside a character, and join up to the text. */
export function pagesOf(text: string): string[] {
  const pages = [firstPage(text)];
  for (let start = pages[0]!.length; start < text.length; start += pages.at(-1)!.length) {
    pages.push(firstPage(text.slice(start)));
  }
  return pages;
}
