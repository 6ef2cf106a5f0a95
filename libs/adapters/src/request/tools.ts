import type { Tool } from '@jev/conversation';
import type { Json } from '../json/json.ts';

interface Schema {
  type?: string;
  const?: unknown;
  enum?: unknown[];
  properties?: Record<string, Schema | null>;
  additionalProperties?: unknown;
}

type Choice = string | number | boolean;
const isChoice = (value: unknown): value is Choice => ['string', 'number', 'boolean'].includes(typeof value);

function choicesOf(schema: Schema | null): Choice[] | undefined {
  const isBoolean = String(schema?.type).toLowerCase() === 'boolean';
  const choices =
    schema?.const === undefined ? (schema?.enum ?? (isBoolean && [true, false])) : [schema.const];
  return Array.isArray(choices) && choices.length && choices.every(isChoice) ? choices : undefined;
}

/** A schema that lists no properties says nothing of them, unless it forbids others. */
function closedArgumentsOf(parameters: Json): Tool['closedArguments'] {
  if (!parameters.isObject) return undefined;
  const { properties, additionalProperties } = parameters.value() as Schema;
  if (additionalProperties || (!properties && additionalProperties !== false)) return undefined;
  const entries = Object.entries(properties ?? {}).map(
    ([name, schema]) => [name, choicesOf(schema)] as const,
  );
  return entries.every(([, choices]) => choices)
    ? (Object.fromEntries(entries) as Tool['closedArguments'])
    : undefined;
}

/** `declaration` holds `name`, `description` and, under `schemaKey`, the arguments' schema. */
export function tool(declaration: Json, schemaKey: string, traits: Partial<Tool> = {}): Tool {
  const type = traits.type ?? 'function';
  const isDeferred = traits.isDeferred || declaration.get('defer_loading').is('true');
  return {
    name: traits.name ?? declaration.get('name').string() ?? declaration.get('type').requireString(),
    description: declaration.get('description').string() ?? '',
    namespace: traits.namespace,
    size: declaration.size,
    type,
    isDeferred,
    isForceable: (traits.isForceable ?? true) && type !== 'hosted' && !isDeferred && !traits.namespace,
    closedArguments: type === 'function' ? closedArgumentsOf(declaration.get(schemaKey)) : undefined,
  };
}
