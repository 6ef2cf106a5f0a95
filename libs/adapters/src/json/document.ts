import type { Pacer } from '@jev/timing';
import { Json } from './json.ts';
import { CLOSE_OBJECT, COLON, COMMA, NotUnderstood, OPEN_OBJECT, type JsonNode } from './node.ts';
import { countOf, MAX_NODES, scanValue } from './scan.ts';
import { decodeString, expect, keyEnd, skipSpace } from './tokens.ts';

const MAX_FIELDS = 1000;
/** Calls' arguments and tools' schemas, which can be huge and are only ever taken whole. */
const UNMAPPED_KEYS = new Set(['input', 'args', 'input_schema', 'parameters', 'parametersJsonSchema']);

/** A JSON object whose fields are mapped each on its own, so that a later body can share their maps. */
export class JsonDocument {
  /** The members of `root` have no children; `field` gives them in depth. */
  constructor(
    readonly root: Json,
    private readonly fields: ReadonlyMap<string, Json>,
  ) {}

  field(key: string): Json {
    return this.fields.get(key) ?? Json.missing;
  }
}

const startsAlike = (a: Buffer, b: Buffer, from: number, to: number): boolean =>
  to <= b.length && a.compare(b, from, to, from, to) === 0;

/** The leading items of an earlier array that `bytes` start with too, found by bisection. */
function sharedItems(earlier: Json, bytes: Buffer): JsonNode[] {
  const items = (earlier.isArray && earlier.node.children) || [];
  // A number could go on, so a scalar is shared only along with the byte after it.
  const endOf = (count: number) => (count ? items[count - 1]!.end + (items[count - 1]!.children ? 0 : 1) : 0);
  let [shared, most] = [0, items.length];
  while (shared < most) {
    const middle = Math.ceil((shared + most) / 2);
    if (startsAlike(earlier.bytes, bytes, endOf(shared), endOf(middle))) shared = middle;
    else most = middle - 1;
  }
  return items.slice(0, shared);
}

async function scanField(bytes: Buffer, earlier: Json, pacer: Pacer, maxNodes: number): Promise<JsonNode> {
  const items = sharedItems(earlier, bytes);
  const mayBeSame = earlier.isArray
    ? items.length === earlier.node.children?.length
    : earlier.isObject || earlier.isString;
  if (mayBeSame && startsAlike(earlier.bytes, bytes, items.at(-1)?.end ?? 0, earlier.size))
    return earlier.node;
  return scanValue(bytes, pacer, { knownItems: items, unmappedKeys: UNMAPPED_KEYS, maxNodes });
}

/** Maps a body. What it shares with `previous` is compared, not scanned, and keeps its nodes. */
export async function scanDocument(
  body: Buffer,
  pacer: Pacer,
  previous?: JsonDocument,
): Promise<JsonDocument> {
  const fields = new Map<string, Json>();
  const members: JsonNode[] = [];
  const start = skipSpace(body, 0);
  expect(body, start, OPEN_OBJECT);
  let at = start;
  do {
    const from = skipSpace(body, at + 1);
    const afterKey = keyEnd(body, from);
    const key = decodeString(body, from, afterKey);
    const colon = skipSpace(body, afterKey);
    expect(body, colon, COLON);
    const origin = skipSpace(body, colon + 1);
    const bytes = body.subarray(origin);
    const node = await scanField(
      bytes,
      previous?.field(key) ?? Json.missing,
      pacer,
      MAX_NODES - countOf(members),
    );
    fields.set(key, new Json(bytes, node, origin));
    members.push({
      start: origin,
      end: origin + node.end,
      key,
      from,
      children: undefined,
      count: node.count,
    });
    at = skipSpace(body, origin + node.end);
  } while (body[at] === COMMA && members.length < MAX_FIELDS);
  expect(body, at, CLOSE_OBJECT);
  if (skipSpace(body, at + 1) < body.length) throw new NotUnderstood('Bytes follow the JSON');

  const root = {
    start,
    end: at + 1,
    key: undefined,
    from: start,
    children: members,
    count: countOf(members),
  };
  return new JsonDocument(new Json(body, root, 0), fields);
}
