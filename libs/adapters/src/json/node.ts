/** Where one JSON value lies. It holds no bytes, so it can outlive the request that it came from. */
export interface JsonNode {
  readonly start: number;
  end: number;
  /** In an object, the member's name and where that name starts. Otherwise `from` equals `start`. */
  readonly key: string | undefined;
  readonly from: number;
  /** Undefined for a scalar, and for a container too deep to matter. */
  children: JsonNode[] | undefined;
  /** How many nodes it is made of, itself included. */
  count: number;
}

/** The request is not in a shape that we know, so it is relayed as it came. */
export class NotUnderstood extends Error {}

export const MAX_NESTING = 512;

export class NestedTooDeep extends Error {
  constructor() {
    super(`The request's JSON is nested deeper than ${MAX_NESTING} levels`);
  }
}

export const QUOTE = 0x22;
export const COMMA = 0x2c;
export const COLON = 0x3a;
export const BACKSLASH = 0x5c;
export const OPEN_ARRAY = 0x5b;
export const CLOSE_ARRAY = 0x5d;
export const OPEN_OBJECT = 0x7b;
export const CLOSE_OBJECT = 0x7d;
