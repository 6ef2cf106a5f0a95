import { contextTokens, type Usage } from '@jev/conversation';
import type { Dialect, Json, Part, Reply } from './types.ts';
import { dataEvent, demand, halves, implicitSegments, newId, seal, textOf, unseal } from './wire.ts';

const PATH = /\/models\/([^/:]+):(generateContent|streamGenerateContent|countTokens)/;
const STATUSES: Record<number, string> = {
  400: 'INVALID_ARGUMENT',
  404: 'NOT_FOUND',
  429: 'RESOURCE_EXHAUSTED',
};

const partsWith = (field: string, content: Json): Json[] =>
  content?.parts.filter((part: Json) => part[field]) ?? [];

function checkPairing(contents: Json[]): void {
  for (let i = 0; i <= contents.length; i++) {
    const calls = partsWith('functionCall', contents[i - 1]).map((part) => part.functionCall);
    const answers = partsWith('functionResponse', contents[i]).map((part) => part.functionResponse);
    const isAnswered = (call: Json) =>
      answers.some(({ id, name }) => name === call.name && (!call.id || id === call.id));
    demand(
      answers.length === calls.length && calls.every(isAnswered),
      'Please ensure that the function response parts match the function call parts of the function call turn.',
    );
  }
}

function checkSignatures(contents: Json[]): void {
  // The current turn starts at the user's last message that answers no call.
  const start = contents.findLastIndex(
    (each) => each.role !== 'model' && !partsWith('functionResponse', each).length,
  );
  for (const content of contents.slice(start + 1)) {
    const [first] = partsWith('functionCall', content);
    if (!first || first.thoughtSignature === 'skip_thought_signature_validator') continue;
    demand(first.thoughtSignature, 'Function call is missing a thought_signature in functionCall parts.');
    demand(unseal(first.thoughtSignature), 'Corrupted thought signature.');
  }
}

function partOf(role: string, { text, thought, functionCall: call, functionResponse: answer }: Json): Part {
  if (call) return { kind: 'call', id: call.id, name: call.name, text: JSON.stringify(call.args) };
  if (answer) {
    demand(
      typeof answer.response === 'object',
      'Invalid value at function_response.response: expected an object',
    );
    const { output = JSON.stringify(answer.response) } = answer.response;
    return { kind: 'result', id: answer.id, name: answer.name, text: output };
  }
  if (thought || text === undefined) return { kind: thought ? 'thinking' : 'other', text: '' };
  return { kind: role === 'model' ? 'assistant' : 'user', text };
}

const callParts = ({ calls = [], thinking }: Reply): Json[] =>
  calls.map(({ name, input, id = newId('call_') }, i) => ({
    functionCall: { id, name, args: input },
    ...(i === 0 && thinking !== false && { thoughtSignature: seal([newId('')]) }),
  }));

const usageOf = (usage: Usage) => ({
  promptTokenCount: contextTokens(usage),
  cachedContentTokenCount: usage.cacheRead,
  candidatesTokenCount: usage.output,
  totalTokenCount: contextTokens(usage) + usage.output,
});

export const gemini: Dialect = {
  format: 'gemini',
  path: PATH,
  errorBody: (code, message) => ({ error: { code, status: STATUSES[code] ?? 'INTERNAL', message } }),

  accept({ body, path }) {
    const [, model = '', method] = PATH.exec(path)!;
    const { contents, systemInstruction, toolConfig } = body.generateContentRequest ?? body;
    demand(contents?.length, 'contents is not specified');
    for (const { role = 'user', parts } of contents) {
      demand(role === 'user' || role === 'model', 'Please use a valid role: user, model.');
      demand(parts?.length, 'contents.parts must not be empty.');
    }
    checkPairing(contents);
    if (!/^gemini-[12]\b/.test(model)) checkSignatures(contents);

    const tools = (body.tools ?? []).flatMap((tool: Json) => tool.functionDeclarations ?? []);
    const { mode, allowedFunctionNames: allowed = [] } = toolConfig?.functionCallingConfig ?? {};
    for (const name of allowed)
      demand(
        tools.some((tool: Json) => tool.name === name),
        `allowed_function_names: ${name} is not declared.`,
      );
    return {
      model,
      isStream: method === 'streamGenerateContent',
      tools: tools.map(({ name }: Json) => ({ name })),
      forcedTool: mode === 'ANY' && allowed.length === 1 ? allowed[0] : undefined,
      parts: [
        ...(systemInstruction ? [{ kind: 'system', text: textOf(systemInstruction.parts) }] : []),
        ...contents.flatMap(({ role, parts }: Json) => parts.map((part: Json) => partOf(role, part))),
      ],
      segments: implicitSegments([[body.tools, systemInstruction], ...contents]),
      cacheRules: {
        minimumTokens: 4096,
        lookBack: Infinity,
        minutes: { short: 5, long: 5 },
        billsWrites: false,
      },
      render(reply, usage) {
        const head = { modelVersion: model, responseId: newId('') };
        const chunk = (parts: Json[], isLast: boolean) => ({
          candidates: [
            { index: 0, content: { role: 'model', parts }, ...(isLast && { finishReason: 'STOP' }) },
          ],
          ...(isLast && { usageMetadata: usageOf(usage) }),
          ...head,
        });
        const calls = callParts(reply);
        const pieces = [
          ...halves(reply.text ?? '').map((text) => [{ text }]),
          ...(calls.length ? [calls] : []),
        ];
        return {
          whole: chunk([...(reply.text ? [{ text: reply.text }] : []), ...calls], true),
          events: pieces.map((parts, i) => dataEvent(chunk(parts, i === pieces.length - 1))),
        };
      },
    };
  },
};
