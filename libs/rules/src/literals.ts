// Finds the literal text in a program, so that most patterns are settled by a string search.
import type { Instruction, Program } from './pattern.ts';

const MOST_PREFIXES = 32;
const LONGEST_PREFIX = 64;

/** The one character that an instruction takes, or else nothing. */
const letterOf = (step: Instruction): string =>
  step[0] === 'char' && step[2].length === 2 && step[2][0] === step[2][1]
    ? String.fromCodePoint(step[2][0]!)
    : '';

export const successorsOf = (step: Instruction) =>
  step.slice(1, step[0] === 'fork' ? undefined : 2) as number[];

/** Spells out each way through the program until it loops, takes a class of characters or grows too long. */
export function spellOut({ instructions, start }: Program) {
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
    } else if (step[0] === 'char' && letterOf(step) && prefix.length < LONGEST_PREFIX) {
      ways.push({ index: step[1], prefix: prefix + letterOf(step), forks });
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

function canMatchWithout(avoided: number, { instructions, start }: Program): boolean {
  const reached = new Set([start]);
  for (const index of reached) {
    if (index === avoided) continue;
    if (instructions[index]![0] === 'match') return true;
    for (const next of successorsOf(instructions[index]!)) reached.add(next);
  }
  return false;
}

/** Runs of letters that no way through the program avoids. */
export function neededParts(program: Program): string[] {
  const { instructions } = program;
  const letters = instructions.map(letterOf);
  const followsALetter = new Set(instructions.flatMap((step, index) => (letters[index] ? step[1]! : [])));
  const firsts = [...letters.keys()].filter((index) => letters[index] && !followsALetter.has(index));
  return firsts
    .slice(0, MOST_PREFIXES)
    .filter((first) => !canMatchWithout(first, program))
    .map((first) => {
      let part = '';
      for (let index = first; letters[index]; index = instructions[index]![1]!) part += letters[index];
      return part;
    });
}
