export const escaped = (character: string): string =>
  `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Keeps text from ending a line, moving the cursor or reversing what follows it. */
export const printable = (text: string): string =>
  text.replace(
    // oxlint-disable-next-line no-control-regex
    /[\0-\x08\n-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g,
    escaped,
  );

/** One line of JSON, cut to about `length` characters. */
export const quoted = (text: string, length: number): string =>
  printable(
    JSON.stringify(text.length > length ? `${text.slice(0, length).replace(/[\ud800-\udbff]$/, '')}…` : text),
  );
