import type { Block } from '@jev/conversation';
import type { Contents, Pair } from '../pairs.ts';
import type { Work } from '../work.ts';
import { excerpt, Excerpts, type Mask } from './excerpts.ts';

/** JSON takes more tokens than prose, so this errs towards too many. */
const CHARS_PER_TOKEN = 2.5;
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
  readonly mask?: Mask;
}

export interface FittedState {
  readonly state: { readonly goal: string; readonly history: readonly object[] };
  readonly tokens: number;
  /** How far the history had to be shortened; at `newest`, its start is left out. */
  readonly stage: Limits['stage'] | 'newest';
}

export const tokensOf = (value: unknown): number => Math.ceil(JSON.stringify(value).length / CHARS_PER_TOKEN);

function goalOf({ blocks, textOf }: Contents, options: StateOptions, mask: Mask): string {
  const prompts = () => blocks.filter((block) => block.kind === 'prompt').slice(-GOAL_PROMPTS);
  const parts = [options.instructions, ...(options.goal ? [options.goal] : prompts().map(textOf))];
  const present = parts.filter((part): part is string => !!part);
  const limit = Math.floor((options.maxStateTokens * CHARS_PER_TOKEN * GOAL_SHARE) / present.length);
  return present.map((part) => excerpt(part, limit, mask)).join('\n\n');
}

/** What Jev is shown: prose, calls, and the status and size of each result, but never its text. */
export function* fitState(
  contents: Contents,
  pairs: readonly Pair[],
  options: StateOptions,
  excerpts = new Excerpts(contents.textOf, options.mask),
): Work<FittedState> {
  const { blocks } = contents;
  const byCall = new Map<Block, Pair>(pairs.map((pair) => [pair.call, pair]));
  const entryOf = (block: Block, limits: Limits): object | undefined => {
    if (block.kind === 'prompt') return { user: excerpts.of(block, limits.prose) };
    if (block.kind === 'prose') return { assistant: excerpts.of(block, limits.prose) };
    const pair = byCall.get(block);
    if (!pair) return undefined;
    return {
      call: pair.label,
      tool: excerpts.mask(pair.call.name),
      input: excerpts.of(block, limits.input),
      result: `${pair.result.isError ? 'failed' : 'ok'}, ${pair.result.size} characters`,
    };
  };

  const goal = goalOf(contents, options, excerpts.mask);
  function* fit(limits: Limits): Work<FittedState> {
    const history: object[] = [];
    let tokens = tokensOf({ goal, history });
    let at = blocks.length - 1;
    for (; at >= 0; at--) {
      const entry = entryOf(blocks[at]!, limits);
      if (!entry) continue;
      const more = tokensOf(entry) + 1;
      if (tokens + more > options.maxStateTokens) break;
      tokens += more;
      history.push(entry);
      yield;
    }
    return { state: { goal, history: history.reverse() }, tokens, stage: at < 0 ? limits.stage : 'newest' };
  }

  let fitted = yield* fit(STAGES[0]);
  for (const limits of STAGES.slice(1)) if (fitted.stage === 'newest') fitted = yield* fit(limits);
  return fitted;
}
