import type { Json } from '@jev/jev-client';
import { clip } from '@jev/jev-client/mask';
import type { Options, RouteJob } from '@jev/steer-policy';
import { NEEDS_TOOL, TASK, whichTool } from './questions.ts';

/** Characters, for all the calls of a request with that many tools. Further tools come on top. */
const LIMIT = { size: 16_000, tools: 40 };
/** The model's name and the field names of a body. */
const ENVELOPE = 120;
const SKILL_SUMMARY_SIZE = 60;

export const sizeOf = (value: Json | object): number => JSON.stringify(value).length;

/** What is left for skills and arguments, which take a second call and so send the state again. */
export function spareRoom({ state, tools = {} }: RouteJob): number {
  const share = Math.min(1, LIMIT.tools / Object.keys(tools).length);
  const questions = sizeOf(whichTool(tools)) * share + sizeOf([NEEDS_TOOL, TASK]);
  return LIMIT.size - 2 * (sizeOf(state) + ENVELOPE) - questions;
}

const wordsOf = (text: string) => new Set(text.toLowerCase().match(/[\p{L}\p{N}]{3,}/gu));

/** Those that share most with the request first. A word counts for less the more skills have it. */
function byLikeness(skills: Options, request: string): string[] {
  const listed = Object.entries(skills).map(([name, text]) => {
    return { name, words: wordsOf(`${name} ${text ?? ''}`), likeness: 0 };
  });
  for (const word of wordsOf(request)) {
    const having = listed.filter(({ words }) => words.has(word));
    for (const skill of having) skill.likeness += 1 / having.length;
  }
  return listed.sort((a, b) => b.likeness - a.likeness).map(({ name }) => name);
}

/** Each skill with its summary. Where room is short, names come before summaries, and the likeliest first. */
export function skillSummaries(skills: Options, request: string, room: number): Options {
  const whole = Object.fromEntries(
    Object.entries(skills).map(([name, text]) => [name, text && clip(text, SKILL_SUMMARY_SIZE)]),
  );
  if (sizeOf(whole) <= room) return whole;
  let left = room;
  const takes = (size: number) => size <= left && (left -= size) >= 0;
  const names = byLikeness(skills, request).filter((name) => takes(sizeOf({ [name]: null })));
  return Object.fromEntries(names.map((name) => [name, takes(sizeOf(whole[name]!)) ? whole[name]! : null]));
}
