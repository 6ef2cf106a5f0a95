import globToRegExp from 'glob-to-regexp';
import { RE2JS } from 're2js';
import { withGaps } from './gaps.ts';
import { neededParts, spellOut } from './literals.ts';
import { fold, type Instruction, type Pattern } from './pattern.ts';

interface Re2Instruction {
  readonly op: number;
  readonly out: number;
  readonly arg: number;
  readonly runes: Int32Array;
}

// RE2's opcodes. Those after NOP consume a character.
const [ALT, ALT_MATCH, CAPTURE, EMPTY_WIDTH, FAIL, MATCH, NOP] = [1, 2, 3, 4, 5, 6, 7];

/** RE2 names a letter by any one of its cases. */
function rangesOfRune(rune: number): number[] {
  const letter = String.fromCodePoint(rune);
  const forms = [fold(letter), fold(letter.toUpperCase())].filter((form) => [...form].length === 1);
  const codes = [...new Set(forms.map((form) => form.codePointAt(0)!))];
  return codes.sort((one, other) => one - other).flatMap((code) => [code, code]);
}

function translate({ op, out, arg, runes }: Re2Instruction): Instruction {
  if (op === MATCH) return ['match'];
  if (op === FAIL) return ['fork'];
  if (op === ALT || op === ALT_MATCH) return ['fork', out, arg];
  if (op === CAPTURE || op === NOP) return ['fork', out];
  if (op === EMPTY_WIDTH) return ['assert', out, arg];
  return ['char', out, runes.length === 1 ? rangesOfRune(runes[0]!) : [...runes]];
}

/** Throws, with the cause, for what RE2 does not accept. */
export function compileExpression(source: string): Pattern {
  if (!/[\\^$.|?*+()[\]{}]/.test(source)) return { prefixes: [fold(source)] };
  if (/(?<!\\)\(\?(<?[=!])/.test(source))
    throw new Error('look-ahead and look-behind cannot be matched in linear time');
  if (/(?<!\\)\(\?\w*-\w*i/.test(source)) throw new Error('letter case is always ignored');
  const { inst, start } = RE2JS.compile(RE2JS.translateRegExp(source), RE2JS.CASE_INSENSITIVE).re2().prog;
  const program = { start, instructions: (inst as Re2Instruction[]).map(translate) };
  const { prefixes, isComplete } = spellOut(program);
  if (isComplete) return { prefixes };
  const needs = neededParts(program).filter((part) => !prefixes.every((prefix) => prefix.includes(part)));
  return { prefixes, needs, program: JSON.stringify(withGaps(program)) };
}

const isExpression = (source: string) => !source.includes('**') && /[\\^$|]|(^|\/)\.\*|\.[*+]./.test(source);

/** A glob matches from any folder down, so `*.py` and `src/**` also serve in a monorepo. */
function compileGlob(glob: string): Pattern {
  const { source } = globToRegExp(glob.replace(/^\.?\//, ''), { extended: true, globstar: true });
  return compileExpression(source.replace(/^\^/, '(?:^|/)'));
}

/** Always a substring, since `app/[id]/` is a folder's name; and a glob or an expression if it looks like one. */
export function compilePath(source: string): Pattern[] {
  const substring = { prefixes: [fold(source)] };
  if (isExpression(source)) return [substring, compileExpression(source)];
  return /[*?[{]/.test(source) ? [substring, compileGlob(source)] : [substring];
}
