import { hash, randomBytes } from 'node:crypto';
import type { Json, Segment, ToolCall } from './types.ts';

export class Refused extends Error {}

export function demand(condition: unknown, message: string): asserts condition {
  if (!condition) throw new Refused(message);
}

export const sha = (text: string): string => hash('sha256', text, 'hex').slice(0, 24);
export const newId = (prefix: string): string => prefix + randomBytes(12).toString('hex');
export const tokensIn = (text: string): number => Math.ceil(text.length / 4);

/** JSON that does not depend on key order or cache markers. */
export const canonical = (value: Json): string =>
  JSON.stringify(value, (key, inner) => {
    if (key === 'cache_control' || key === 'prompt_cache_breakpoint') return undefined;
    if (!inner || typeof inner !== 'object' || Array.isArray(inner)) return inner;
    return Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)));
  });

/** The text of a string, or of a list of content parts. */
export const textOf = (content: Json): string =>
  Array.isArray(content) ? content.map((part) => part.text ?? '').join('') : String(content ?? '');

export const argumentsOf = ({ input }: ToolCall): string =>
  typeof input === 'string' ? input : JSON.stringify(input);

export const dataEvent = (data: Json): string => `data: ${JSON.stringify(data)}\n\n`;
export const namedEvent = (data: Json): string => `event: ${data.type}\n${dataEvent(data)}`;

/** Streams never promise to deliver a text in one piece. */
export function halves(text: string): string[] {
  const characters = [...text];
  const middle = characters.length >> 1;
  return [characters.slice(0, middle).join(''), characters.slice(middle).join('')].filter(Boolean);
}

/** A token that carries its claims, so that any mock can verify what another issued. */
export function seal(claims: readonly string[]): string {
  const text = claims.join('.');
  return Buffer.from(`${text}.${sha(text)}`).toString('base64');
}

export function unseal(token: unknown): string[] | undefined {
  const claims = Buffer.from(String(token), 'base64').toString().split('.').slice(0, -1);
  return seal(claims) === token ? claims : undefined;
}

/** For providers that put a breakpoint at the end of the prompt by themselves. */
export const implicitSegments = (items: readonly Json[]): Segment[] =>
  items.map((item, i) => {
    const isMarked = JSON.stringify(item).includes('"prompt_cache_breakpoint":');
    return { content: canonical(item), lifetime: isMarked || i === items.length - 1 ? 'short' : undefined };
  });
