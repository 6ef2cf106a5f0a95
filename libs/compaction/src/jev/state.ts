import type { Block, Conversation } from '@jev/conversation';
import { clip } from '../clip.ts';
import type { Pair } from '../pairs.ts';

/** JSON takes more tokens than prose, so this errs towards too many. */
const CHARS_PER_TOKEN = 2.5;
const LONGEST_SECRET = 8000;
const GOAL_PROMPTS = 3;
const GOAL_SHARE = 0.2;

const STAGES = [
  { stage: 'full', prose: 4000, input: 1000 },
  { stage: 'short', prose: 1000, input: 300 },
  { stage: 'brief', prose: 240, input: 120 },
] as const;
type Limits = (typeof STAGES)[number];

export interface StateOptions {
  readonly maxStateTokens: number;
  /** What the work is for; the last three prompts if unset. */
  readonly goal?: string;
  /** What the user asked of this compaction. It leads the goal. */
  readonly instructions?: string;
  /** Runs before a text is cut, so that a secret is still whole when it is looked for. */
  readonly mask?: (text: string) => string;
}

export interface FittedState {
  readonly state: { readonly goal: string; readonly history: readonly object[] };
  readonly tokens: number;
  /** How far the history had to be shortened; at `newest`, its start is left out. */
  readonly stage: Limits['stage'] | 'newest';
}

export const tokensOf = (value: unknown): number => Math.ceil(JSON.stringify(value).length / CHARS_PER_TOKEN);

export const excerpt = (text: string, limit: number, { mask }: Pick<StateOptions, 'mask'>): string =>
  clip(mask ? mask(text.slice(0, limit + LONGEST_SECRET)) : text, limit);

function goalOf({ blocks, textOf }: Conversation, options: StateOptions): string {
  const prompts = () => blocks.filter((block) => block.kind === 'prompt').slice(-GOAL_PROMPTS);
  const parts = [options.instructions, ...(options.goal ? [options.goal] : prompts().map(textOf))];
  const present = parts.filter((part): part is string => !!part);
  const limit = Math.floor((options.maxStateTokens * CHARS_PER_TOKEN * GOAL_SHARE) / present.length);
  return present.map((part) => excerpt(part, limit, options)).join('\n\n');
}

/** What Jev is shown: prose, calls, and the status and size of each result, but never its text. */
export function fitState(
  conversation: Conversation,
  pairs: readonly Pair[],
  options: StateOptions,
): FittedState {
  const { blocks, textOf } = conversation;
  const byCall = new Map<Block, Pair>(pairs.map((pair) => [pair.call, pair]));
  const entryOf = (block: Block, limits: Limits): object | undefined => {
    if (block.kind === 'prompt') return { user: excerpt(textOf(block), limits.prose, options) };
    if (block.kind === 'prose') return { assistant: excerpt(textOf(block), limits.prose, options) };
    const pair = byCall.get(block);
    if (!pair) return undefined;
    const result = `${pair.result.isError ? 'failed' : 'ok'}, ${pair.result.size} characters`;
    return {
      call: pair.label,
      tool: pair.call.name,
      input: excerpt(textOf(block), limits.input, options),
      result,
    };
  };

  const goal = goalOf(conversation, options);
  const fit = (limits: Limits) => {
    const history: object[] = [];
    let tokens = tokensOf({ goal, history });
    for (let at = blocks.length - 1; at >= 0; at--) {
      const entry = entryOf(blocks[at]!, limits);
      if (!entry) continue;
      const more = tokensOf(entry) + 1;
      if (tokens + more > options.maxStateTokens)
        return { state: { goal, history: history.reverse() }, tokens, stage: 'newest' as const };
      tokens += more;
      history.push(entry);
    }
    return { state: { goal, history: history.reverse() }, tokens, stage: limits.stage };
  };
  return STAGES.slice(1).reduce(
    (fitted, limits) => (fitted.stage === 'newest' ? fit(limits) : fitted),
    fit(STAGES[0]),
  );
}
