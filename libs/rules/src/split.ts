import { fold, matchesAny } from './pattern.ts';
import type { Agent, Split } from './rule-set.ts';

export interface PlannedPart {
  readonly text: string;
  readonly agent: Agent;
  readonly agentArgs: readonly string[];
}

export interface SplitPlan {
  readonly name: string;
  readonly parts: readonly PlannedPart[];
}

/** 并 alone is "and", but not in words such as 合并 and 并发. */
const JOINT =
  /((?:[,;，；。\n]|\.\s)\s?(?:and also |and |also |并且|并(?![发行列集])|同时|以及|另外|再)?|\sand (?:also )?|并且|(?<![合归一])并(?![发行列集])|同时|以及)/i;

/** The parts' agents work apart and may edit, so each of these keeps a request whole. */
const INSEPARABLE = [
  // An order, or a condition.
  /\b(then|after|afterwards|before|once|if|unless)\b|然后|之后|之前|接着|如果|先/i,
  // Something to leave undone.
  /\b(no|not|never|dont|without|but|except|leave|skip)\b|n['’]t\b|[不别勿但]|无需|除了/i,
  // A question.
  /\b(why|what|how|explain)\b|[?？]|什么|怎么|解释/i,
  // Quotes, which a cut could fall inside.
  /["`“「]/,
];

function plan({ name, parts }: Split, pieces: readonly string[]): SplitPlan | undefined {
  const texts = parts.map(() => '');
  let previous: number | undefined;
  for (let index = 0; index < pieces.length; index += 2) {
    const clause = pieces[index]!;
    if (!clause.trim()) continue;
    const owners = parts.flatMap(({ text }, part) => (matchesAny(text, fold(clause)) ? part : []));
    // A clause that no part claims goes on from the one before, as in "add tests for login and logout".
    const owner = owners[0] ?? previous;
    if (owner === undefined || owners.length > 1) return undefined;
    texts[owner] += (texts[owner] && pieces[index - 1]) + clause;
    previous = owner;
  }
  if (texts.includes('')) return undefined;
  return {
    name,
    parts: parts.map(({ agent, agentArgs }, index) => ({ text: texts[index]!.trim(), agent, agentArgs })),
  };
}

/** The first split that has a clause of the request for each of its parts. */
export function planSplit(splits: readonly Split[], request: string): SplitPlan | undefined {
  if (!splits.length || INSEPARABLE.some((sign) => sign.test(request))) return undefined;
  const pieces = request.split(JOINT);
  return splits.map((split) => plan(split, pieces)).find(Boolean);
}
