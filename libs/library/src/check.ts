import { UserError } from '@jev/config/user-error';
import * as z from 'zod/mini';
import type { Message } from './types.ts';

const toolUse = z.object({ tool_use_id: z.string(), tool: z.string(), input: z.optional(z.unknown()) });
const toolResult = z.object({ tool_use_id: z.string(), text: z.string(), isError: z.nullish(z.boolean()) });
const messageList = z.array(
  z.object({
    role: z.enum(['user', 'assistant']),
    text: z.string(),
    toolUses: z.array(toolUse),
    toolResults: z.nullish(z.array(toolResult)),
  }),
);

/** Throws a UserError that names the first field which is not as `Message` declares it. */
export function checkMessages(value: unknown, name = 'messages'): asserts value is Message[] {
  const issue = messageList.safeParse(value).error?.issues[0];
  if (!issue) return;
  const path = issue.path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`)).join('');
  const wanted = 'expected' in issue ? `of type ${issue.expected}` : '"user" or "assistant"';
  throw new UserError(`${name}${path} must be ${wanted}`);
}
