import globToRegExp from 'glob-to-regexp';
import { RE2JS } from 're2js';
import { fold, type Instruction, type Pattern } from './pattern.ts';

interface Re2Instruction {
  readonly op: number;
  readonly out: number;
  readonly arg: number;
  readonly runes: Int32Array;
}

// RE2's opcodes. Those after NOP consume a character.
const [ALT, ALT_MATCH, CAPTURE, EMPTY_WIDTH, FAIL, MATCH, NOP] = [1, 2, 3, 4, 5, 6, 7];

const MOST_PREFIXES = 32;
const LONGEST_PREFIX = 64;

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

/** Spells out each way through the program until it loops, takes a class of characters or grows too long. */
function spellOut(instructions: readonly Instruction[], start: number) {
  const prefixes = new Set<string>();
  const ways = [{ index: start, prefix: '', forks: [] as number[] }];
  let isComplete = true;
  let branches = 1;
  for (const { index, prefix, forks } of ways) {
    const step = instructions[index]!;
    if (step[0] === 'match') {
      prefixes.add(prefix);
    } else if (step[0] === 'assert') {
      isComplete = false;
      ways.push({ index: step[1], prefix, forks });
    } else if (step[0] === 'char' && isOneCharacter(step[2]) && prefix.length < LONGEST_PREFIX) {
      ways.push({ index: step[1], prefix: prefix + String.fromCodePoint(step[2][0]!), forks });
    } else if (step[0] === 'fork' && !forks.includes(index) && branches + step.length - 2 <= MOST_PREFIXES) {
      const [, ...targets] = step;
      branches += targets.length - 1;
      ways.push(...targets.map((target) => ({ index: target, prefix, forks: [...forks, index] })));
    } else {
      isComplete = false;
      prefixes.add(prefix);
    }
  }
  const all = [...prefixes];
  const isRedundant = (prefix: string) => all.some((other) => other !== prefix && prefix.startsWith(other));
  return { prefixes: all.filter((prefix) => !isRedundant(prefix)), isComplete };
}

const isOneCharacter = (ranges: readonly number[]) => ranges.length === 2 && ranges[0] === ranges[1];

/** Throws, with the cause, for what RE2 does not accept. */
export function compileExpression(source: string): Pattern {
  if (/(?<!\\)\(\?(<?[=!])/.test(source))
    throw new Error('look-ahead and look-behind cannot be matched in linear time');
  if (/(?<!\\)\(\?\w*-\w*i/.test(source)) throw new Error('letter case is always ignored');
  const { inst, start } = RE2JS.compile(RE2JS.translateRegExp(source), RE2JS.CASE_INSENSITIVE).re2().prog;
  const instructions = (inst as Re2Instruction[]).map(translate);
  const { prefixes, isComplete } = spellOut(instructions, start);
  return isComplete ? { prefixes } : { prefixes, program: { start, instructions } };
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
