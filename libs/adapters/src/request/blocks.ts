import { digest, type Block, type CacheLifetime } from '@jev/conversation';
import type { Json } from '../json/json.ts';
import type { JsonNode } from '../json/node.ts';

/** Where a block lies in its top-level field. */
export interface Source {
  readonly node: JsonNode;
  /** The values that make up its text. */
  readonly texts: readonly JsonNode[];
  /** The client's breakpoint on it, and the object that carries the marker. */
  breakpoint?: { readonly lifetime: CacheLifetime; readonly holder: JsonNode };
  /** Set once its entry is placed. */
  field: string;
  entry: number;
  /** Of a result's text; kept from its first use. */
  digest?: string;
}

/** A symbol, so that a serialised block leaves its source behind. */
export const SOURCE = Symbol('source');
export type SourcedBlock = Block & { readonly [SOURCE]: Source };

/** Half a million tokens. Decoding more would stall other streams, so such a text is excerpted and never stubbed. */
export const LONGEST_TEXT = 2 * 1024 * 1024;

type Fields<Each> = Each extends Block ? Omit<Each, 'size'> : never;

export function block(fields: Fields<Block>, value: Json, texts: Json[], size = sizeOf(texts)): SourcedBlock {
  const source = {
    node: value.node,
    texts: texts.filter((text) => text.exists).map((text) => text.node),
    breakpoint: undefined,
    field: '',
    entry: 0,
    digest: undefined,
  };
  return Object.assign(fields, { size, [SOURCE]: source });
}

const sizeOf = (texts: Json[]): number => texts.reduce((sum, text) => sum + text.size, 0);

export const instruction = (value: Json, text = value) => block({ kind: 'instruction' }, value, [text]);

/** Media is billed by its pixels or pages, not its bytes: an image costs about this much text. */
const LARGEST_OPAQUE = 6000;

export const opaque = (value: Json, from: 'client' | 'model') =>
  block({ kind: 'opaque', from }, value, [], Math.min(value.size, LARGEST_OPAQUE));

export const thinking = (value: Json, signature: Json) =>
  block({ kind: 'thinking', mark: digest(signature.requireString()) }, value, [], signature.size);

/** `content` is a string, or a list of parts whose text ones hold `text`. */
export function result(value: Json, id: string, content: Json, isError: boolean): SourcedBlock {
  const parts = content.isArray ? content.items().map((part) => part.get('text')) : [content];
  const texts = parts.filter((part) => part.isString);
  const media = content.exists ? parts.length - texts.length : 0;
  const fields = {
    kind: 'result',
    id,
    isError,
    isPlainText: texts.length > 0 && !media && sizeOf(texts) <= LONGEST_TEXT,
  } as const;
  return block(fields, value, texts, sizeOf(texts) + media * LARGEST_OPAQUE);
}

const CLIENT_NOTES = [
  'system-reminder',
  'environment_context',
  'user_instructions',
  'session_context',
  'turn_aborted',
];

/** Clients send notes of their own as user text, and write them afresh when a session is resumed. */
function isClientNote(text: Json): boolean {
  if (!/^"(\s|\\n)*(<|# AGENTS\.md)/.test(text.source(64))) return false;
  const note = text.excerpt(LONGEST_TEXT).trim();
  if (note.startsWith('# AGENTS.md instructions')) return note.endsWith('</INSTRUCTIONS>');
  return CLIENT_NOTES.some((tag) => note.startsWith(`<${tag}>`) && note.endsWith(`</${tag}>`));
}

export type Speaker = 'user' | 'model' | 'system';

export function speech(speaker: Speaker, value: Json, text: Json): SourcedBlock {
  if (!text.isString) return opaque(value, speaker === 'model' ? 'model' : 'client');
  if (speaker === 'model') return block({ kind: 'prose' }, value, [text]);
  return speaker === 'user' && !isClientNote(text)
    ? block({ kind: 'prompt' }, value, [text])
    : instruction(value, text);
}

/** Content that is a string, or a list of parts whose text ones hold `text`. */
export const speeches = (speaker: Speaker, content: Json): SourcedBlock[] =>
  content.isString
    ? [speech(speaker, content, content)]
    : content.items().map((part) => speech(speaker, part, part.get('text')));
