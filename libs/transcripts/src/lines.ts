import { Json, Patch, scanValue } from '@jev/adapters/json';
import { Pacer } from '@jev/timing';
import { parseFields, type Fields } from './values.ts';

export const NEWLINE = 0x0a;

export interface Line {
  readonly start: number;
  /** With its line end. */
  readonly bytes: Buffer;
  /** Undefined for a blank, damaged or half-written line. */
  readonly value: Fields | undefined;
}

/** Works on bytes, as a long session can outgrow the longest string. */
export function* linesOf(file: Buffer): Generator<Line> {
  for (let start = 0; start < file.length;) {
    const bytes = file.subarray(start, file.indexOf(NEWLINE, start) + 1 || file.length);
    yield { start, bytes, value: parseFields(bytes.toString()) };
    start += bytes.length;
  }
}

/** Notes its changes in the patch, or has the line left out. */
export type LineEditor = (json: Json, patch: Patch, start: number) => 'remove' | void;

export async function patchJson(bytes: Buffer, edit: LineEditor, start = 0): Promise<Buffer | undefined> {
  const patch = new Patch();
  const json = new Json(bytes, await scanValue(bytes, new Pacer()), 0);
  return edit(json, patch, start) === 'remove' ? undefined : patch.apply(bytes);
}

/** Every byte that the editor does not change stays as it is. */
export async function patchLines(file: Buffer, edit: LineEditor): Promise<Buffer> {
  const written: Buffer[] = [];
  for (const { start, bytes, value } of linesOf(file)) {
    const line = value ? await patchJson(bytes, edit, start) : bytes;
    if (line) written.push(line);
  }
  // The client appends to the file, and must not do so to a half-written line.
  if (written.at(-1)?.at(-1) !== NEWLINE) written.push(Buffer.from('\n'));
  return Buffer.concat(written);
}
