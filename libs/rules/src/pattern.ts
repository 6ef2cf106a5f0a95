/** One instruction of an RE2 program. Each number but a range's or a mask's is the index of another. */
export type Instruction =
  | readonly [kind: 'match']
  | readonly [kind: 'fork', ...next: number[]]
  | readonly [kind: 'assert', next: number, mask: number]
  | readonly [kind: 'char', next: number, ranges: readonly number[]]
  /** A `.*`, or a `.{0,most}`, after which every way on starts with one of the prefixes. */
  | readonly [kind: 'gap', next: number, prefixes: readonly string[], most?: number];

/**
 * A compiled regular expression as plain data, so that it can be cached in a file:
 * loading RE2 and compiling one expression takes longer than a whole decision may.
 */
export interface Pattern {
  /** Every match starts with one of these. */
  readonly prefixes: readonly string[];
  /** Every match holds all of these. */
  readonly needs?: readonly string[];
  /** A `Program` in JSON, since few are ever run. Absent when a prefix is all there is to match. */
  readonly program?: string;
}

export interface Program {
  readonly start: number;
  readonly instructions: readonly Instruction[];
}

const parsedPrograms = new WeakMap<Pattern, Program>();

function programOf(pattern: Pattern): Program {
  if (!parsedPrograms.has(pattern)) parsedPrograms.set(pattern, JSON.parse(pattern.program!));
  return parsedPrograms.get(pattern)!;
}

declare const folded: unique symbol;
export type FoldedText = string & { readonly [folded]: true };

/** Patterns ignore letter case by matching folded text. Only sigma has two lower cases. */
export const fold = (text: string) => text.toLowerCase().replaceAll('ς', 'σ') as FoldedText;

// RE2's masks for the assertions that hold between two characters.
const [LINE_START, LINE_END, TEXT_START, TEXT_END, BOUNDARY, NO_BOUNDARY] = [1, 2, 4, 8, 16, 32];

const isWordCharacter = (code: number) =>
  (code >= 97 && code <= 122) || (code >= 48 && code <= 57) || code === 95;

function assertionsAt(text: string, at: number): number {
  const before = at > 0 ? text.charCodeAt(at - 1) : -1;
  const after = at < text.length ? text.charCodeAt(at) : -1;
  return (
    (before === -1 ? TEXT_START | LINE_START : before === 10 ? LINE_START : 0) |
    (after === -1 ? TEXT_END | LINE_END : after === 10 ? LINE_END : 0) |
    (isWordCharacter(before) === isWordCharacter(after) ? NO_BOUNDARY : BOUNDARY)
  );
}

function isInRanges(code: number, ranges: readonly number[]): boolean {
  for (let index = 0; index < ranges.length && ranges[index]! <= code; index += 2)
    if (code <= ranges[index + 1]!) return true;
  return false;
}

/** Gives the first place from a position on where a prefix stands, searching each stretch of text once. */
function startFinder(prefixes: readonly string[], text: string): (from: number) => number {
  const places = prefixes.map(() => -1);
  return (from) => {
    let first = Infinity;
    for (let index = 0; index < places.length; index++) {
      if (places[index]! < from) {
        const found = text.indexOf(prefixes[index]!, from);
        places[index] = found < 0 ? Infinity : found;
      }
      first = Math.min(first, places[index]!);
    }
    return first;
  };
}

function advanced(text: string, at: number, characters: number): number {
  for (; characters > 0; characters--) at += text.codePointAt(at)! > 0xffff ? 2 : 1;
  return at;
}

/** Lets threads start at an instruction wherever one of its prefixes stands, up to the position `until`. */
interface Entry {
  readonly index: number;
  readonly find: (from: number) => number;
  nextAt: number;
  until: number;
}

const entryTo = (index: number, prefixes: readonly string[], text: string): Entry => ({
  index,
  find: startFinder(prefixes, text),
  nextAt: -1,
  until: text.length,
});

/** Starts the threads that are due at a position, and gives the next position at which one is. */
function enter(entries: readonly Entry[], threads: number[], at: number, following: number): number {
  let first = Infinity;
  for (let number = 0; number < entries.length; number++) {
    const entry = entries[number]!;
    if (at > entry.until) continue;
    if (entry.nextAt < at) entry.nextAt = entry.find(at);
    if (entry.nextAt === at) {
      threads.push(entry.index);
      entry.nextAt = entry.find(following);
    }
    if (entry.nextAt <= entry.until) first = Math.min(first, entry.nextAt);
  }
  return first;
}

/**
 * Follows every way through the program at once, so each instruction runs at most once a character.
 * Text before a match, and text in a gap, is passed over by string search.
 */
function runs({ start, instructions }: Program, prefixes: readonly string[], text: string) {
  const lineEnd = startFinder(['\n'], text);
  const entries = [entryTo(start, prefixes, text)];
  const gaps: Entry[] = [];
  const lastRunAt = instructions.map(() => -1);
  let threads: number[] = [];
  let survivors: number[] = [];
  let entryAt = entries[0]!.find(0);
  for (let at = entryAt; at <= text.length;) {
    const code = text.codePointAt(at) ?? -1;
    const following = at + (code > 0xffff ? 2 : 1);
    if (at >= entryAt) entryAt = enter(entries, threads, at, following);
    while (threads.length) {
      const index = threads.pop()!;
      if (lastRunAt[index] === at) continue;
      lastRunAt[index] = at;
      const step = instructions[index]!;
      if (step[0] === 'match') return true;
      if (step[0] === 'char') {
        if (isInRanges(code, step[2])) survivors.push(step[1]);
      } else if (step[0] === 'assert') {
        if ((assertionsAt(text, at) & step[2]) === step[2]) threads.push(step[1]);
      } else if (step[0] === 'gap') {
        if (!gaps[index]) entries.push((gaps[index] = entryTo(step[1], step[2], text)));
        gaps[index].until = Math.min(lineEnd(at), step[3] ? advanced(text, at, step[3]) : Infinity);
        entryAt = enter(entries, threads, at, following);
      } else for (let branch = 1; branch < step.length; branch++) threads.push(step[branch] as number);
    }
    const emptied = threads;
    threads = survivors;
    survivors = emptied;
    at = threads.length ? following : Math.max(following, entryAt);
  }
  return false;
}

/** Whether the text holds the literal parts that a match would. */
export const mayMatch = ({ prefixes, needs }: Pattern, text: FoldedText): boolean =>
  prefixes.some((prefix) => text.includes(prefix)) && (!needs || needs.every((part) => text.includes(part)));

/** Whether the pattern occurs in the text, in time linear in its length. */
export const matches = (pattern: Pattern, text: FoldedText): boolean =>
  mayMatch(pattern, text) && (!pattern.program || runs(programOf(pattern), pattern.prefixes, text));

export const matchesAny = (patterns: readonly Pattern[], text: FoldedText): boolean =>
  patterns.some((pattern) => matches(pattern, text));
