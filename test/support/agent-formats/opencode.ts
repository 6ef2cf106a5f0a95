import type { Json } from '../mock-provider/index.ts';
import { DESCRIPTIONS, recallTool, tool, type ClientFormat } from './format.ts';

function assemble(deltas: Json[]): Json {
  const calls: Json[] = [];
  for (const { index, ...piece } of deltas.flatMap((delta) => delta.tool_calls ?? [])) {
    if (calls[index]) calls[index].function.arguments += piece.function.arguments;
    else calls[index] = piece;
  }
  const content = deltas.map((delta) => delta.content ?? '').join('');
  return { role: 'assistant', content, ...(calls.length > 0 && { tool_calls: calls }) };
}

export const opencode: ClientFormat = {
  defaultModel: 'gpt-5.5',
  tools: [
    tool('bash', DESCRIPTIONS.shell, 'command'),
    tool('read', DESCRIPTIONS.read, 'filePath'),
    tool('grep', DESCRIPTIONS.search, 'pattern'),
    tool('edit', DESCRIPTIONS.edit, 'filePath'),
  ],
  prompt: (content) => [{ role: 'user', content }],
  results: (results) =>
    results.map(({ call, text }) => ({ role: 'tool', tool_call_id: call.id, content: text })),
  request: ({ model, session, system, tools, offersRecall, stream }, history) => ({
    path: '/v1/chat/completions',
    headers: { authorization: 'Bearer dummy', 'user-agent': 'opencode/1.19.5', 'x-session-id': session },
    body: {
      model,
      messages: [{ role: 'system', content: system }, ...history],
      tools: [...tools, ...(offersRecall ? [recallTool('jev_recall')] : [])].map((each) => ({
        type: 'function',
        function: each,
      })),
      tool_choice: 'auto',
      ...(stream && { stream, stream_options: { include_usage: true } }),
    },
  }),
  replyFromEvents(events) {
    const choices = events.flatMap((event) => event.choices ?? []);
    return choices.at(-1)?.finish_reason ? [assemble(choices.map(({ delta }) => delta))] : undefined;
  },
  replyFromBody: ({ choices }) => [choices[0].message],
  read: ([{ content, tool_calls: calls = [] }]) => ({
    text: content ?? '',
    calls: calls.map(({ id, function: call }: Json) => ({
      id,
      name: call.name,
      input: JSON.parse(call.arguments),
    })),
  }),
};
