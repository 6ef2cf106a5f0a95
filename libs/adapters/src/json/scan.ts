import type { Pacer } from '@jev/timing';
import {
  CLOSE_ARRAY,
  CLOSE_OBJECT,
  COLON,
  COMMA,
  MAX_NESTING,
  NestedTooDeep,
  NotUnderstood,
  OPEN_ARRAY,
  OPEN_OBJECT,
  QUOTE,
  type JsonNode,
} from './node.ts';
import { decodeString, expect, keyEnd, literalEnd, seekQuote, skipSpace } from './tokens.ts';

/** No adapter looks deeper, so schemas and arguments below this are checked but not mapped. */
const MAPPED_DEPTH = 7;
/** Reading the clock costs more than a few bytes do. */
const BYTES_PER_CHECK = 64 * 1024;

export interface ScanOptions {
  /** For an array: leading items that were mapped before. */
  readonly knownItems?: JsonNode[];
  /** Members whose insides are of no interest, wherever they are. */
  readonly unmappedKeys?: ReadonlySet<string | undefined>;
  readonly maxNodes?: number;
}

export const MAX_NODES = 1_000_000;

export const countOf = (nodes: readonly JsonNode[]): number =>
  nodes.reduce((sum, { count }) => sum + count, 0);

/** Maps one JSON value without decoding it. It can stop at any byte and go on later. */
class Scanner {
  at = 0;
  root: JsonNode | undefined;
  #state: 'value' | 'string' | 'after' = 'value';
  #current: JsonNode | undefined;
  #open: JsonNode[] = [];
  #nodesLeft: number;
  readonly #unmappedKeys: ScanOptions['unmappedKeys'];

  constructor(
    readonly bytes: Buffer,
    { knownItems = [], unmappedKeys, maxNodes = MAX_NODES }: ScanOptions,
  ) {
    this.#nodesLeft = maxNodes - countOf(knownItems);
    this.#unmappedKeys = unmappedKeys;
    const last = knownItems.at(-1);
    if (!last) return;
    this.root = { start: 0, end: 0, key: undefined, from: 0, children: knownItems, count: 1 };
    this.#open.push(this.root);
    this.#state = 'after';
    this.at = last.end;
  }

  /** Whether the value has ended. */
  advance(limit: number): boolean {
    while (this.at < limit) {
      if (this.#state === 'value') this.#beginValue();
      else if (this.#state === 'string') this.#continueString(limit);
      else if (this.#open.length) this.#closeOrContinue();
      else return true;
    }
    return false;
  }

  #beginValue(): void {
    const { bytes } = this;
    const parent = this.#open.at(-1);
    const from = skipSpace(bytes, this.at);
    let start = from;
    let key: string | undefined;
    if (parent && bytes[parent.start] === OPEN_OBJECT) {
      const afterKey = keyEnd(bytes, from);
      if (parent.children) key = decodeString(bytes, from, afterKey);
      const colon = skipSpace(bytes, afterKey);
      expect(bytes, colon, COLON);
      start = skipSpace(bytes, colon + 1);
    }

    const isContainer = bytes[start] === OPEN_OBJECT || bytes[start] === OPEN_ARRAY;
    const isMapped =
      this.#open.length < MAPPED_DEPTH && (!parent || parent.children) && !this.#unmappedKeys?.has(key);
    const children = isContainer && isMapped ? [] : undefined;
    const node: JsonNode = { start, end: 0, key, from, children, count: 1 };
    this.root ??= node;
    if (parent?.children?.push(node) && --this.#nodesLeft < 0) throw new NotUnderstood('Too many values');

    if (isContainer) {
      if (this.#open.push(node) >= MAX_NESTING) throw new NestedTooDeep();
      this.at = skipSpace(bytes, start + 1);
      this.#state = bytes[this.at] === this.#closerOf(node) ? 'after' : 'value';
    } else if (bytes[start] === QUOTE) {
      this.#current = node;
      this.at = start + 1;
      this.#state = 'string';
    } else {
      this.at = node.end = literalEnd(bytes, start);
      this.#state = 'after';
    }
  }

  #continueString(limit: number): void {
    this.at = seekQuote(this.bytes, this.at, limit);
    if (this.bytes[this.at] !== QUOTE) return;
    this.#current!.end = ++this.at;
    this.#state = 'after';
  }

  #closeOrContinue(): void {
    const at = skipSpace(this.bytes, this.at);
    this.at = at + 1;
    if (this.bytes[at] === COMMA) {
      this.#state = 'value';
      return;
    }
    const container = this.#open.pop()!;
    expect(this.bytes, at, this.#closerOf(container));
    container.end = this.at;
    if (!container.children) return;
    container.count += countOf(container.children);
    // An array that was pushed to keeps room for 17, which would be a third of the map's memory.
    container.children = container.children.slice();
  }

  #closerOf(container: JsonNode): number {
    return this.bytes[container.start] === OPEN_OBJECT ? CLOSE_OBJECT : CLOSE_ARRAY;
  }
}

/** Maps the value that `bytes` start with. */
export async function scanValue(bytes: Buffer, pacer: Pacer, options: ScanOptions = {}): Promise<JsonNode> {
  const scanner = new Scanner(bytes, options);
  while (!scanner.advance(scanner.at + BYTES_PER_CHECK)) if (pacer.isDue) await pacer.pause();
  return scanner.root!;
}
