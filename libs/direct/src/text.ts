import { isAscii as isAsciiBytes, isUtf8 } from 'node:buffer';
import type { Operand } from './operands.ts';

/** `legacy` is any encoding that keeps ASCII as it is, such as GBK or Latin-1; a character stands for each byte. */
export type Encoding = 'utf8' | 'utf16le' | 'utf16be' | 'legacy';

export interface Decoded {
  /** With its byte order mark and line ends, so that encoding it gives back the same bytes. */
  readonly text: string;
  readonly encoding: Encoding;
}

function utf16Of(bytes: Buffer): Encoding | undefined {
  if (bytes.length < 2 || bytes.length % 2) return undefined;
  const mark = bytes.readUInt16BE();
  return mark === 0xfffe ? 'utf16le' : mark === 0xfeff ? 'utf16be' : undefined;
}

export function encode({ text, encoding }: Decoded): Buffer {
  if (encoding === 'utf16be') return Buffer.from(text, 'utf16le').swap16();
  return Buffer.from(text, encoding === 'legacy' ? 'latin1' : encoding);
}

export const isAscii = (text: string): boolean => !/[\u0080-\uffff]/.test(text);

/** `sought` is in UTF-8. There is no telling how a legacy encoding spells what is not ASCII. */
export const mayHold = (bytes: Buffer, sought: Buffer): boolean =>
  bytes.includes(sought) || utf16Of(bytes) !== undefined || (!isAsciiBytes(sought) && !isUtf8(bytes));

/** Undefined for a binary file. */
export function decode(bytes: Buffer): Decoded | undefined {
  const utf16 = utf16Of(bytes);
  if (utf16) {
    const text = (utf16 === 'utf16be' ? Buffer.from(bytes).swap16() : bytes).toString('utf16le');
    return text.includes('\0') ? undefined : { text, encoding: utf16 };
  }
  if (bytes.includes(0)) return undefined;
  return isUtf8(bytes)
    ? { text: bytes.toString(), encoding: 'utf8' }
    : { text: bytes.toString('latin1'), encoding: 'legacy' };
}

/** Chinese and Japanese run up to a name without a space, so their letters do not continue it. */
const WORD_CHARACTER = /(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{N}_]/u;

/** Where the operand stands in the text, without overlaps. */
export function placesOf({ text: sought, form }: Operand, { text, encoding }: Decoded): number[] {
  const wordCharacter = encoding === 'legacy' ? /\w/ : WORD_CHARACTER;
  const joins = (inner: number, outer: number) =>
    form !== 'quoted' && wordCharacter.test(text.charAt(inner)) && wordCharacter.test(text.charAt(outer));
  const places: number[] = [];
  for (let at = text.indexOf(sought); at >= 0;) {
    const end = at + sought.length;
    const isWhole = !joins(at, at - 1) && !joins(end - 1, end);
    if (isWhole) places.push(at);
    at = text.indexOf(sought, isWhole ? end : at + 1);
  }
  return places;
}

/** For showing only. */
export const readable = ({ text, encoding }: Decoded): string =>
  encoding === 'legacy' ? encode({ text, encoding }).toString() : text;
