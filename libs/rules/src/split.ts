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

const JOINT =
  /((?:[,;，；。\n]|\.\s)\s?(?:and also |and |also |并且|并|同时|以及|另外|再)?|\sand (?:also )?|并且|同时|以及)/i;

/** Words that put parts in an order or make one depend on another, and quotes, which a cut could fall inside. */
const INSEPARABLE =
  /\b(then|after|afterwards|before|once|if|unless|not|don't|without)\b|然后|之后|之前|接着|如果|不要|先|["`“「]/i;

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
  if (!splits.length || INSEPARABLE.test(request)) return undefined;
  const pieces = request.split(JOINT);
  return splits.map((split) => plan(split, pieces)).find(Boolean);
}
