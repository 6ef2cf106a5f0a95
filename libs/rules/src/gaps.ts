import { spellOut, successorsOf } from './literals.ts';
import type { Instruction, Program } from './pattern.ts';

const isDot = (step: Instruction) => step[0] === 'char' && `${step[2]}` === '0,9,11,1114111';

/** For a fork between taking any character and going on: where each way leads. */
function optionalDotAt(index: number, { instructions }: Program) {
  const step = instructions[index]!;
  if (step[0] !== 'fork' || step.length !== 3) return undefined;
  const [one, other] = successorsOf(step) as [number, number];
  const [dot, next] = isDot(instructions[one]!) ? [one, other] : [other, one];
  return isDot(instructions[dot]!) ? { afterDot: instructions[dot]![1]!, next } : undefined;
}

/** RE2 writes `.*` as a loop, and `.{0,n}` as a chain of n forks that all lead on to the same place. */
function gapAt(index: number, program: Program): Instruction | undefined {
  let link = optionalDotAt(index, program);
  if (!link) return undefined;
  const { next } = link;
  const prefixes = () => spellOut({ ...program, start: next }).prefixes;
  if (link.afterDot === index) return ['gap', next, prefixes()];
  for (let most = 1; link?.next === next && most < program.instructions.length; most++) {
    if (link.afterDot === next) return ['gap', next, prefixes(), most];
    link = optionalDotAt(link.afterDot, program);
  }
  return undefined;
}

/** The same program with a gap for each run of any characters, and dead ends for what that leaves unreached. */
export function withGaps(program: Program): Program {
  const instructions = program.instructions.map((): Instruction => ['fork']);
  const reached = new Set([program.start]);
  for (const index of reached) {
    instructions[index] = gapAt(index, program) ?? program.instructions[index]!;
    for (const next of successorsOf(instructions[index])) reached.add(next);
  }
  return { start: program.start, instructions };
}
