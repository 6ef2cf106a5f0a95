import { claudeTraits } from './claude-models.ts';
import type { Json, RecordedRequest } from './types.ts';
import { demand } from './wire.ts';

export const blocksOf = (content: Json): Json[] =>
  typeof content === 'string' ? [{ type: 'text', text: content }] : (content ?? []);

export const isThinking = (block: Json): boolean =>
  block.type === 'thinking' || block.type === 'redacted_thinking';

export const hasBeta = ({ headers }: RecordedRequest, beta: string): boolean =>
  String(headers['anthropic-beta']).includes(beta);

const idsOf = (message: Json, type: string, field: string): string[] =>
  blocksOf(message?.content).flatMap((block) => (block.type === type ? [block[field]] : []));

function checkShape({ model, messages }: Json): void {
  demand(typeof model === 'string', 'model: Field required');
  demand(Array.isArray(messages) && messages.length, 'messages: at least one message is required');
  for (const [i, { role, content }] of messages.entries()) {
    demand(['user', 'assistant', 'system'].includes(role), `messages.${i}.role: Unexpected role`);
    const blocks = blocksOf(content);
    demand(blocks.length || role === 'system', `messages.${i}: all messages must have non-empty content`);
    demand(
      blocks.every((block) => block.type !== 'text' || block.text.trim()),
      `messages.${i}: text content blocks must contain non-whitespace text`,
    );
  }
  demand(
    messages.at(-1).role !== 'assistant' || claudeTraits(model).acceptsPrefill,
    'This model does not support assistant message prefill. The conversation must end with a user message.',
  );
}

function checkPairing(messages: Json[]): void {
  const spoken = [...messages.entries()].filter(([, message]) => blocksOf(message.content).length);
  const seen = new Set<string>();
  let open: string[] = [];
  for (const [i, message] of [...spoken, [messages.length, undefined]]) {
    const answered = idsOf(message, 'tool_result', 'tool_use_id');
    demand(
      open.every((id) => answered.includes(id)),
      `messages.${i - 1}: \`tool_use\` ids were found without \`tool_result\` blocks immediately after: ${open}`,
    );
    demand(
      answered.length === open.length,
      `messages.${i}: unexpected \`tool_use_id\` found in \`tool_result\` blocks: ${answered}`,
    );
    demand(
      blocksOf(message?.content).every((block, j) => j >= answered.length || block.type === 'tool_result'),
      `messages.${i}: \`tool_result\` blocks must come before any other content`,
    );
    open = idsOf(message, 'tool_use', 'id');
    for (const id of open)
      demand(!seen.has(id) && seen.add(id), `messages.${i}: \`tool_use\` ids must be unique`);
  }
}

function checkOpenServerCalls(messages: Json[]): void {
  const at = messages.findLastIndex((message) => message.role === 'assistant');
  const blocks = blocksOf(messages[at]?.content);
  const isOpen = (id: string) => !blocks.some((block) => block.tool_use_id === id);
  demand(
    !idsOf(messages[at], 'server_tool_use', 'id').some(isOpen) ||
      blocksOf(messages[at + 1]?.content).every((block) => block.type === 'tool_result'),
    `messages.${at + 1}: only \`tool_result\` blocks may follow an open server tool call`,
  );
}

function checkForcing({ model, tool_choice: choice, tools = [], thinking }: Json): void {
  if (choice?.type !== 'tool' && choice?.type !== 'any') return;
  demand(
    claudeTraits(model).acceptsForcing,
    'tool_choice: type "tool" and "any" are not supported for this model.',
  );
  demand(thinking?.type !== 'enabled', 'Thinking may not be enabled when tool_choice forces tool use.');
  demand(
    choice.type === 'any' || tools.some((tool: Json) => tool.name === choice.name),
    `tool_choice: Tool '${choice.name}' not found in provided tools`,
  );
}

function checkSystemMessages(request: RecordedRequest): void {
  const { model, messages } = request.body;
  const isTurn = (message: Json) => message.role !== 'system';
  for (const [i, message] of messages.entries()) {
    if (isTurn(message)) continue;
    demand(
      claudeTraits(model).acceptsSystemMessages,
      `messages.${i}: role 'system' is not supported on this model`,
    );
    const blocks = blocksOf(message.content);
    if (!blocks.length) continue;
    const [before, after] = [messages.slice(0, i).findLast(isTurn), messages.slice(i).find(isTurn)];
    demand(
      before?.role === 'user' || blocksOf(before?.content).at(-1)?.type.endsWith('_tool_result'),
      `messages.${i}: role 'system' must follow a 'user' message`,
    );
    demand(
      after?.role !== 'user',
      `messages.${i}: role 'system' must be last or precede an 'assistant' message`,
    );
    if (!message.clear_at) continue;
    demand(
      hasBeta(request, 'mid-conversation-system-clear-at-2026-08-21'),
      `messages.${i}.clear_at: Extra inputs are not permitted`,
    );
    demand(
      blocks.every((block) => block.type === 'text' && !block.cache_control),
      `messages.${i}: a message with clear_at takes only text, without cache_control`,
    );
  }
}

function checkCacheMarkers(body: Json): void {
  const history = body.messages.flatMap((message: Json) => blocksOf(message.content));
  const nested = (block: Json) => (Array.isArray(block.content) ? [...block.content, block] : [block]);
  const marked = [...(body.tools ?? []), ...blocksOf(body.system), ...history.flatMap(nested), body].filter(
    (each) => each.cache_control,
  );
  demand(
    marked.length <= 4,
    `A maximum of 4 blocks with cache_control may be provided. Found ${marked.length}.`,
  );
  demand(!marked.some(isThinking), 'thinking.cache_control: Extra inputs are not permitted');
  demand(!marked.some((each) => each.text === ''), 'cache_control cannot be set for empty text blocks');
  demand(
    !marked.some((each) => each.defer_loading),
    'A tool cannot have both defer_loading and cache_control',
  );
  const lifetimes = marked.map((each) => each.cache_control.ttl ?? '5m');
  demand(
    marked.every((each, i) => each.cache_control.type === 'ephemeral' && /^(5m|1h)$/.test(lifetimes[i])),
    "cache_control: type must be 'ephemeral', and ttl '5m' or '1h'",
  );
  demand(
    !lifetimes.join().includes('5m,1h'),
    "a ttl='1h' cache_control block must not come after a ttl='5m' cache_control block",
  );
}

export function checkMessagesRules(request: RecordedRequest): void {
  checkShape(request.body);
  checkPairing(request.body.messages);
  checkOpenServerCalls(request.body.messages);
  checkForcing(request.body);
  checkSystemMessages(request);
  checkCacheMarkers(request.body);
}
