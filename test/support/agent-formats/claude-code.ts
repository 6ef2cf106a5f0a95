import type { Json } from '../mock-provider/index.ts';
import { DESCRIPTIONS, recallTool, tool, type ClientFormat } from './format.ts';

const MARKER = { cache_control: { type: 'ephemeral' } };

/** The marker moves to the newest message, whose text becomes a block to carry it. */
function marked({ role, content }: Json): Json {
  const blocks = typeof content === 'string' ? [{ type: 'text', text: content }] : content;
  return { role, content: blocks.with(-1, { ...blocks.at(-1), ...MARKER }) };
}

function assemble(events: Json[]): Json[] {
  const blocks: Json[] = [];
  for (const { type, index, content_block: start, delta } of events) {
    if (type === 'content_block_start') blocks[index] = start;
    if (type !== 'content_block_delta') continue;
    for (const field of ['text', 'thinking', 'signature', 'partial_json'])
      if (field in delta) blocks[index][field] = (blocks[index][field] ?? '') + delta[field];
  }
  return blocks.map(({ partial_json: json, ...block }) =>
    json ? { ...block, input: JSON.parse(json) } : block,
  );
}

export const claudeCode: ClientFormat = {
  defaultModel: 'claude-opus-5-5',
  tools: [
    tool('Bash', DESCRIPTIONS.shell, 'command'),
    tool('Read', DESCRIPTIONS.read, 'file_path'),
    tool('Grep', DESCRIPTIONS.search, 'pattern'),
    tool('Edit', DESCRIPTIONS.edit, 'file_path'),
  ],
  prompt: (content) => [{ role: 'user', content }],
  results: (results) => [
    {
      role: 'user',
      content: results.map(({ call, text }) => ({
        tool_use_id: call.id,
        type: 'tool_result',
        content: text,
      })),
    },
  ],
  request: ({ model, session, system, tools, offersRecall, stream, thinking }, history) => ({
    path: '/v1/messages?beta=true',
    headers: {
      'x-api-key': 'dummy',
      'anthropic-version': '2023-06-01',
      'anthropic-beta': 'claude-code-20250219',
      'user-agent': 'claude-cli/2.1.358 (external, sdk-cli)',
      'x-claude-code-session-id': session,
    },
    body: {
      model,
      messages: history.with(-1, marked(history.at(-1))),
      system: [
        { type: 'text', text: 'x-anthropic-billing-header: cc_version=2.1.358; cc_entrypoint=sdk-cli;' },
        { type: 'text', text: system, ...MARKER },
      ],
      tools: [...tools, ...(offersRecall ? [recallTool('mcp__jev__recall')] : [])].map(
        ({ parameters, ...rest }) => ({ ...rest, input_schema: parameters }),
      ),
      metadata: { user_id: JSON.stringify({ session_id: session }) },
      max_tokens: 32_000,
      ...(thinking && { thinking: { type: 'adaptive' } }),
      stream,
    },
  }),
  replyFromEvents: (events) =>
    events.at(-1)?.type === 'message_stop' ? [{ role: 'assistant', content: assemble(events) }] : undefined,
  replyFromBody: ({ content }) => [{ role: 'assistant', content }],
  read: ([{ content }]) => ({
    text: content.map((block: Json) => block.text ?? '').join(''),
    calls: content.flatMap(({ type, id, name, input }: Json) =>
      type === 'tool_use' ? [{ id, name, input }] : [],
    ),
  }),
};
