import type { Json } from '../mock-provider/index.ts';
import { DESCRIPTIONS, recallTool, tool, type AgentTool, type ClientFormat, type Setup } from './format.ts';

const message = (role: string, text: string) => ({
  type: 'message',
  role,
  content: [{ type: 'input_text', text }],
});
const asFunction = (each: AgentTool) => ({ type: 'function', ...each, strict: false });
const namespace = (name: string, tools: Json[]) => ({ type: 'namespace', name, description: '', tools });

/** From GPT-6 on, every tool is namespaced and declared in the first input item. */
function toolsAndInput({ model, tools, offersRecall, system }: Setup, history: readonly Json[]): Json {
  const recall = offersRecall ? [namespace('mcp__jev', [asFunction(recallTool('recall'))])] : [];
  const input = [message('developer', system), ...history];
  if (!model.startsWith('gpt-6')) return { input, tools: [...tools.map(asFunction), ...recall] };
  const exec = { type: 'custom', name: 'exec', description: 'Runs JavaScript that may call other tools.' };
  const own = tools.filter(({ name }) => name !== 'exec_command').map(asFunction);
  const declared = [namespace('functions', [exec, ...own]), ...recall];
  return { input: [{ type: 'additional_tools', role: 'developer', tools: declared }, ...input] };
}

export const codex: ClientFormat = {
  defaultModel: 'gpt-5.5',
  tools: [
    tool('exec_command', DESCRIPTIONS.shell, 'cmd'),
    tool('apply_patch', DESCRIPTIONS.edit, 'patch'),
    tool('view_image', 'Shows an image from the disk.', 'path'),
  ],
  prompt: (text) => [message('user', text)],
  results: (results) =>
    results.map(({ call, text }) =>
      typeof call.input === 'string'
        ? { type: 'custom_tool_call_output', call_id: call.id, output: [{ type: 'input_text', text }] }
        : { type: 'function_call_output', call_id: call.id, output: text },
    ),
  request: (setup, history) => ({
    path: '/v1/responses',
    headers: {
      authorization: 'Bearer dummy',
      'user-agent': 'codex_exec/0.177.4',
      originator: 'codex_exec',
      'session-id': setup.session,
      'thread-id': setup.session,
    },
    body: {
      model: setup.model,
      ...toolsAndInput(setup, history),
      tool_choice: 'auto',
      ...(setup.thinking && { reasoning: { effort: 'low' }, include: ['reasoning.encrypted_content'] }),
      store: false,
      stream: setup.stream,
      prompt_cache_key: setup.session,
    },
  }),
  replyFromEvents: (events) =>
    events.at(-1)?.type === 'response.completed'
      ? events.flatMap(({ type, item }) => (type === 'response.output_item.done' ? [item] : []))
      : undefined,
  replyFromBody: ({ output }) => output,
  read: (items) => ({
    text: items
      .flatMap((item) => item.content ?? [])
      .map((part) => part.text)
      .join(''),
    calls: items
      .filter((item) => item.call_id)
      .map(({ call_id: id, name, namespace, input, arguments: json }) => ({
        id,
        name,
        namespace,
        input: input ?? JSON.parse(json),
      })),
  }),
};
