import type { Json } from '../mock-provider/index.ts';
import { DESCRIPTIONS, recallTool, tool, type ClientFormat } from './format.ts';

const textOf = (parts: Json[]): string => parts.map((part) => part.text ?? '').join('');

function assemble(chunks: Json[]): Json[] {
  const parts = chunks.flatMap(({ candidates }) => candidates[0].content.parts);
  const text = textOf(parts);
  return [
    { role: 'model', parts: [...(text ? [{ text }] : []), ...parts.filter((part) => part.functionCall)] },
  ];
}

export const geminiCli: ClientFormat = {
  defaultModel: 'gemini-4-argon',
  tools: [
    tool('run_shell_command', DESCRIPTIONS.shell, 'command'),
    tool('read_file', DESCRIPTIONS.read, 'file_path'),
    tool('grep_search', DESCRIPTIONS.search, 'pattern'),
    tool('replace', DESCRIPTIONS.edit, 'file_path'),
  ],
  prompt: (text) => [{ role: 'user', parts: [{ text }] }],
  results: (results) => [
    {
      role: 'user',
      parts: results.map(({ call: { id, name }, text }) => ({
        functionResponse: { id, name, response: { output: text } },
      })),
    },
  ],
  request: ({ model, system, tools, offersRecall, stream }, history) => ({
    path: `/v1beta/models/${model}:${stream ? 'streamGenerateContent?alt=sse' : 'generateContent'}`,
    headers: { 'x-goog-api-key': 'dummy', 'user-agent': `GeminiCLI/0.72.0/${model} (linux; x64)` },
    body: {
      contents: history,
      systemInstruction: { role: 'user', parts: [{ text: system }] },
      tools: [
        {
          functionDeclarations: [...tools, ...(offersRecall ? [recallTool('mcp_jev_recall')] : [])].map(
            ({ parameters, ...rest }) => ({ ...rest, parametersJsonSchema: parameters }),
          ),
        },
      ],
      generationConfig: { thinkingConfig: { includeThoughts: true } },
    },
  }),
  replyFromEvents: (events) => (events.at(-1)?.candidates?.[0].finishReason ? assemble(events) : undefined),
  replyFromBody: (body) => assemble([body]),
  read: ([{ parts }]) => ({
    text: textOf(parts),
    calls: parts.flatMap(({ functionCall: call }: Json) =>
      call ? [{ id: call.id, name: call.name, input: call.args }] : [],
    ),
  }),
};
