import type { Json } from './json.ts';
import type { JsonNode } from './node.ts';

type Text = string | Buffer;

interface Splice {
  readonly start: number;
  readonly end: number;
  readonly text: Text;
}

interface ContainerChange {
  readonly container: Json;
  readonly removed: Set<JsonNode>;
  readonly appended: string[];
}

/** A string that is becoming a list of parts, the first of which holds it. */
interface Listing {
  readonly members: string[];
  readonly laterParts: string[];
}

/** Collects changes to a body, and applies them leaving every other byte as it was. */
export class Patch {
  #splices: Splice[] = [];
  readonly #containers = new Map<JsonNode, ContainerChange>();
  readonly #listings = new Map<JsonNode, Listing & { end: number }>();

  /** Changes inside a value that is replaced or removed are dropped. */
  replace({ node, origin }: Json, text: Text): void {
    this.replaceRange(origin + node.start, origin + node.end, text);
  }

  replaceRange(start: number, end: number, text: Text): void {
    this.#splices.push({ start, end, text });
  }

  /** `item` must stay. */
  insertAfter({ node, origin }: Json, text: string): void {
    this.#insert(origin + node.end, `,${text}`);
  }

  append(array: Json, text: string): void {
    this.#changeOf(array).appended.push(text);
  }

  remove(container: Json, child: JsonNode): void {
    this.#changeOf(container).removed.add(child);
  }

  set(object: Json, key: string, value: unknown): void {
    const member = object.get(key);
    if (member.size) this.replace(member, JSON.stringify(value));
    else this.append(object, memberText(key, value));
  }

  delete(object: Json, key: string): void {
    for (const member of object.node.children ?? []) if (member.key === key) this.remove(object, member);
  }

  /** Turns a string into `[{"type": partType, "text": …}]`, to which the caller can add. */
  listParts({ node, origin }: Json, partType: string): Listing {
    let listing = this.#listings.get(node);
    if (!listing) {
      this.#listings.set(node, (listing = { members: [], laterParts: [], end: origin + node.end }));
      this.#insert(origin + node.start, `[{"type":"${partType}","text":`);
    }
    return listing;
  }

  /** The same buffer when nothing was changed. A patch is applied once. */
  apply(body: Buffer): Buffer {
    for (const change of this.#containers.values()) this.#spliceContainer(change);
    for (const { members, laterParts, end } of this.#listings.values()) {
      this.#insert(end, `${['', ...members].join()}}${['', ...laterParts].join()}]`);
    }
    this.#splices = disjoint(this.#splices);
    return this.#splices.length ? spliceAll(body, this.#splices) : body;
  }

  /** Once applied, where a byte of the original has moved to. */
  placeOf(position: number): number {
    return position + growthBy(this.#splices.filter(({ start }) => start < position));
  }

  #insert(at: number, text: string): void {
    this.#splices.push({ start: at, end: at, text });
  }

  #changeOf(container: Json): ContainerChange {
    let change = this.#containers.get(container.node);
    if (!change)
      this.#containers.set(container.node, (change = { container, removed: new Set(), appended: [] }));
    return change;
  }

  /** A removed child takes the comma before it along, or the one after it if it leads. */
  #spliceContainer({ container: { node, origin }, removed, appended }: ContainerChange): void {
    const children = node.children ?? [];
    let hasKept = false;
    children.forEach((child, index) => {
      if (!removed.has(child)) return void (hasKept = true);
      const start = hasKept ? children[index - 1]!.end : child.from;
      const end = hasKept ? child.end : (children[index + 1]?.from ?? child.end);
      this.#splices.push({ start: origin + start, end: origin + end, text: '' });
    });
    if (appended.length) this.#insert(origin + node.end - 1, (hasKept ? ',' : '') + appended.join());
  }
}

export const memberText = (key: string, value: unknown): string =>
  `${JSON.stringify(key)}:${JSON.stringify(value)}`;

const growthBy = (splices: readonly Splice[]): number =>
  splices.reduce((sum, { start, end, text }) => sum + Buffer.byteLength(text) - (end - start), 0);

function disjoint(splices: Splice[]): Splice[] {
  let reached = 0;
  return splices
    .sort((a, b) => a.start - b.start || a.end - b.end)
    .filter(({ start, end }) => {
      if (start < reached) return false;
      reached = end;
      return true;
    });
}

function spliceAll(body: Buffer, splices: readonly Splice[]): Buffer {
  const spliced = Buffer.allocUnsafe(body.length + growthBy(splices));
  let [read, written] = [0, 0];
  for (const { start, end, text } of splices) {
    written += body.copy(spliced, written, read, start);
    if (text.length)
      written += typeof text === 'string' ? spliced.write(text, written) : text.copy(spliced, written);
    read = end;
  }
  body.copy(spliced, written, read);
  return spliced;
}
