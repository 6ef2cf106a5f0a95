import { DEFAULT_OPTIONS, reductionRatio, type Message } from '@jev/library';
import { compactForRecall, keepOriginals } from '@jev/library/with-recall';
import type { Settings } from '@jev/config';
import { attachedTo, hasServerTools, isThinking, rowsInLast, sentTexts, type ApiMessage } from './rows.ts';

const LEAST_REDUCTION = 0.25;

// A turn that is still calling tools must send its thinking back, which is void by now. These end that turn.
const CARRY_ON: readonly Message[] = [
  { role: 'assistant', text: '[Paused while older tool results are set aside]', toolUses: [] },
  { role: 'user', text: 'Carry on from where you were.', toolUses: [] },
];

/** What the hook sends. */
export interface HookRequest {
  readonly messages: readonly Message[];
  readonly instructions?: string;
  readonly sent: readonly ApiMessage[];
}

export interface HookAnswer {
  /** For the user. */
  readonly notice: string;
  /** The new history, where a number keeps that row as it is. Without it, the built-in summary runs. */
  readonly rows?: readonly (number | Message)[];
}

const percent = (share: number) => `${Math.floor(share * 100)}%`;

/** A row is rebuilt from its text alone, so all its results stay unless each can be accounted for. */
function guarded(row: Message, sent: ReadonlyMap<string, string>): Message {
  if (!row.toolResults?.some((result) => attachedTo(result, sent) === undefined)) return row;
  return { ...row, toolResults: row.toolResults.map((result) => ({ ...result, hasMedia: true })) };
}

function rebuilt(before: Message, after: Message, sent: ReadonlyMap<string, string>): Message {
  const attached = before.toolResults!.map((result) => attachedTo(result, sent));
  return {
    role: 'user',
    text: [before.text, ...attached].filter(Boolean).join('\n'),
    toolUses: [],
    toolResults: after.toolResults!.map(({ tool_use_id, text, isError = false }) => ({
      tool_use_id,
      text,
      isError,
    })),
  };
}

export async function answerHook(request: HookRequest, settings: Settings): Promise<HookAnswer> {
  if (hasServerTools(request.sent))
    return { notice: 'the history holds server tools, which cannot be carried over' };
  const remarks: string[] = [];
  const context = {
    settings,
    agent: 'claude',
    cwd: process.cwd(),
    tell: (line: string) => remarks.push(line),
  } as const;
  const sent = sentTexts(request.sent);
  const before = request.messages.map((row) => guarded(row, sent));
  const preserveRecentMessages = rowsInLast(before, DEFAULT_OPTIONS.preserveRecentMessages);
  const result = await compactForRecall(
    before,
    { instructions: request.instructions, preserveRecentMessages },
    context,
  );
  const freed = reductionRatio(result);
  if (freed < LEAST_REDUCTION)
    return { notice: `stubs would free ${percent(freed)}, under ${percent(LEAST_REDUCTION)}` };

  await keepOriginals(result, context);
  // Thinking is signed over all that precedes it, so none of it would be accepted any more.
  const rows = result.messages.flatMap((after, at): (number | Message)[] => {
    if (isThinking(after)) return [];
    return [after.toolResults === before[at]!.toolResults ? at : rebuilt(before[at]!, after, sent)];
  });
  const summary = `set aside ${result.originals.length} tool results, freeing ${percent(freed)}`;
  return {
    notice: [summary, ...remarks].join('; '),
    rows: before.at(-1)?.toolResults?.length ? [...rows, ...CARRY_ON] : rows,
  };
}
