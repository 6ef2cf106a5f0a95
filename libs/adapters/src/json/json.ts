import { NotUnderstood, OPEN_ARRAY, OPEN_OBJECT, QUOTE, type JsonNode } from './node.ts';
import { decodeString } from './tokens.ts';

const ABSENT: JsonNode = { start: -1, end: -1, key: undefined, from: -1, children: undefined, count: 0 };

/** A value in place. Asking for what is not there gives a missing value, so lookups can be chained. */
export class Json {
  static readonly missing = new Json(Buffer.alloc(0), ABSENT, 0);

  /** The node's positions count from the start of `bytes`, which is byte `origin` of the body. */
  constructor(
    readonly bytes: Buffer,
    readonly node: JsonNode,
    readonly origin: number,
  ) {}

  /** False for null too, which clients write for "not set". */
  get exists(): boolean {
    return this.node !== ABSENT && this.bytes[this.node.start] !== 0x6e;
  }

  get isString(): boolean {
    return this.bytes[this.node.start] === QUOTE;
  }

  get isArray(): boolean {
    return this.bytes[this.node.start] === OPEN_ARRAY;
  }

  get isObject(): boolean {
    return this.bytes[this.node.start] === OPEN_OBJECT;
  }

  /** Whether it is written exactly so, in ASCII. Nothing is decoded. */
  is(source: string): boolean {
    if (this.size !== source.length) return false;
    for (let at = 0; at < source.length; at++)
      if (this.bytes[this.node.start + at] !== source.charCodeAt(at)) return false;
    return true;
  }

  get size(): number {
    return this.node.end - this.node.start;
  }

  /** Another value of the same top-level field. */
  at(node: JsonNode): Json {
    return new Json(this.bytes, node, this.origin);
  }

  get(key: string): Json {
    const member = this.node.children?.findLast((child) => child.key === key);
    return member ? this.at(member) : Json.missing;
  }

  item(index: number): Json {
    const item = this.isArray && this.node.children?.at(index);
    return item ? this.at(item) : Json.missing;
  }

  items(): Json[] {
    return (this.isArray && this.node.children?.map((child) => this.at(child))) || [];
  }

  string(): string | undefined {
    return this.isString ? decodeString(this.bytes, this.node.start, this.node.end) : undefined;
  }

  requireString(): string {
    const text = this.string();
    if (text === undefined) throw new NotUnderstood('A string is missing');
    return text;
  }

  /** A string's content, or any other value's JSON. */
  text(): string {
    return this.string() ?? this.source();
  }

  /** Its text, or of a value longer than `limit` bytes just the two ends. */
  excerpt(limit: number): string {
    if (this.size <= limit) return this.text();
    const { bytes, node } = this;
    const [head, tail] = [
      bytes.subarray(node.start, node.start + limit / 2),
      bytes.subarray(node.end - limit / 2, node.end),
    ];
    // A space is never part of an escape or of a longer character.
    const ends = [
      head.toString('utf8', 0, Math.max(0, head.lastIndexOf(' '))),
      tail.includes(' ') ? tail.toString('utf8', tail.indexOf(' ')) : '',
    ];
    const joined = Buffer.from(
      this.isString
        ? `${ends[0] || '"'} [${this.size} bytes]${ends[1] || '"'}`
        : JSON.stringify(ends.join('')),
    );
    return decodeString(joined, 0, joined.length);
  }

  /** Parses the value in full. */
  value(): unknown {
    try {
      return this.exists ? JSON.parse(this.source()) : undefined;
    } catch {
      throw new NotUnderstood('A value holds a bad string');
    }
  }

  /** The value as it was written, or its first bytes. */
  source(limit = Infinity): string {
    const { start, end } = this.node;
    return this.node === ABSENT ? '' : this.bytes.toString('utf8', start, Math.min(end, start + limit));
  }
}
