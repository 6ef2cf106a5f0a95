import { isFromModel, type Tool } from '@jev/conversation';
import type { Entry, RequestReader } from '../../format.ts';
import type { Json } from '../../json/json.ts';
import { NotUnderstood } from '../../json/node.ts';
import {
  block,
  instruction,
  LONGEST_TEXT,
  opaque,
  speech,
  thinking,
  type SourcedBlock,
} from '../../request/blocks.ts';
import { isErrand } from '../../request/purpose.ts';
import { tool } from '../../request/tools.ts';
import { answeredCalls, callId, callMark } from './calls.ts';

export const MODEL_IN_PATH = /(?<=\/models\/)[^/:]+(?=:)/;

function readCall(part: Json, id: string): SourcedBlock {
  const [name, args] = [
    part.get('functionCall').get('name').requireString(),
    part.get('functionCall').get('args'),
  ];
  return block({ kind: 'call', id, name, mark: callMark(name, args.value()) }, part, [args]);
}

/** The value that a stub replaces: the response's only member if that is text, else the whole response. */
export function resultBody(part: Json): Json {
  const response = part.get('functionResponse').get('response');
  const [only, ...others] = response.node.children ?? [];
  return only && !others.length && response.at(only).isString ? response.at(only) : response;
}

function readResult(part: Json, id: string): SourcedBlock {
  const response = part.get('functionResponse');
  const isPlainText =
    response.get('response').isObject && !response.get('parts').exists && part.size <= LONGEST_TEXT;
  const isError = response.get('response').get('error').exists;
  return block({ kind: 'result', id, isError, isPlainText }, part, [resultBody(part)]);
}

/** It tells apart replies that make the same call. Clients write a placeholder where they have none. */
function signatureOn(part: Json): SourcedBlock[] {
  const signature = part.get('thoughtSignature');
  const isReal =
    part.get('functionCall').exists && signature.isString && !signature.source(30).includes('skip_thought');
  return isReal ? [{ ...thinking(part, signature), size: 0 }] : [];
}

function readEntry(content: Json, entry: number, history: Json): Entry {
  if (!content.get('parts').isArray) throw new NotUnderstood('Not a content');
  const speaker = content.get('role').string() === 'model' ? 'model' : 'user';
  const parts = content.get('parts').items();
  const answered = speaker === 'user' ? answeredCalls(parts, entry, history) : [];
  const blocks = parts.map((part, index) => {
    if (part.get('functionCall').exists) return readCall(part, callId(entry, index));
    if (part.get('functionResponse').exists) return readResult(part, answered[index] ?? callId(entry, index));
    return part.get('thought').is('true') ? opaque(part, 'model') : speech(speaker, part, part.get('text'));
  });
  return { blocks: blocks.flatMap((each, index) => [...signatureOn(parts[index]!), each]) };
}

function readTools(group: Json): Tool[] {
  const declarations = group.get('functionDeclarations');
  if (!declarations.exists)
    return [tool(group, '', { type: 'hosted', name: group.node.children?.[0]?.key ?? 'tool' })];
  return declarations
    .items()
    .map((each) => tool(each, each.get('parameters').exists ? 'parameters' : 'parametersJsonSchema'));
}

export const reader: RequestReader = {
  historyField: 'contents',
  preambleFields: {
    tools: (group) => ({ blocks: [instruction(group)], tools: readTools(group) }),
    systemInstruction: (value) => ({
      blocks: [
        block(
          { kind: 'instruction' },
          value,
          value
            .get('parts')
            .items()
            .map((part) => part.get('text')),
        ),
      ],
    }),
  },
  readEntry,
  readTraits(request) {
    const { document, envelope, blocks } = request;
    const model = MODEL_IN_PATH.exec(envelope.path)?.[0];
    if (!model) throw new NotUnderstood('The path names no model');
    const mode = document.field('toolConfig').get('functionCallingConfig').get('mode').string() ?? 'AUTO';
    const isSide = envelope.path.includes(':countTokens') || isErrand(request);
    return {
      model,
      purpose: isSide ? 'side' : 'turn',
      hasHiddenHistory: document.field('cachedContent').exists,
      toolChoice: mode.toUpperCase() === 'AUTO' && !document.field('tool_config').exists ? 'auto' : 'decided',
      isThinking:
        document.field('generationConfig').get('thinkingConfig').get('thinkingBudget').source() !== '0',
      acceptsHint: document.field('contents').isArray && blocks.length > 0 && !isFromModel(blocks.at(-1)!),
    };
  },
};
