/** What a stub says of its result. */
export interface Summary {
  readonly hasFailed: boolean;
  readonly lineCount: number;
  readonly lines: readonly string[];
  /** Names that nothing earlier in the conversation shows. */
  readonly names: readonly string[];
}

/** How the model gets the text back: by `recall` under this client's name for it, by repeating the call, or as told. */
export type WayBack =
  | { readonly kind: 'recall'; readonly tool: string; readonly id: string }
  | { readonly kind: 'repeat' }
  | { readonly kind: 'told'; readonly sentence: string };

const NOTE = /^\[Call (ran|failed); \d+ lines? set aside\. [^\n]*\](\n|$)/;
const MOST_LINES = 9;

function directions(way: WayBack): string {
  if (way.kind === 'recall') return `Full text: call ${way.tool} with id "${way.id}"`;
  // Some clients answer a second read of a file with "unchanged".
  return way.kind === 'repeat' ? 'Repeat the call to see them, with a line range if need be' : way.sentence;
}

/** The one-line form: that the call ran, whether it failed, and the way back. */
export const writeNote = ({ hasFailed, lineCount }: Summary, way: WayBack): string =>
  `[Call ${hasFailed ? 'failed' : 'ran'}; ${lineCount} line${lineCount === 1 ? '' : 's'} set aside. ${directions(way)}]`;

export function writeStub(summary: Summary, way: WayBack): string {
  const names = summary.names.length ? [`It names: ${summary.names.join(' ')}`] : [];
  return [writeNote(summary, way), ...summary.lines.map((line) => `> ${line}`), ...names].join('\n');
}

/** True only for a whole stub: output that merely starts like one is plain text. */
export function isStub(text: string): boolean {
  if (!NOTE.test(text)) return false;
  const lines = text.split('\n', MOST_LINES + 1);
  return lines.length <= MOST_LINES && lines.slice(1).every((line) => /^(> |It names: )/.test(line));
}
