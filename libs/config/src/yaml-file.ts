import type { Document, YAMLError } from 'yaml';
import { readTextFile } from './text-file.ts';
import { UserError } from './user-error.ts';
import { isMap, isNode, isScalar, LineCounter, parseDocument, visit } from './yaml.lazy.ts';

export type KeyPath = readonly PropertyKey[];

export interface YamlOptions {
  /** Reads `Max-Turns` as `max_turns`. */
  readonly foldsKeys?: boolean;
  /** Leaves `007` and `true` as the text that was typed. */
  readonly keepsText?: boolean;
}

interface Issue {
  readonly path: KeyPath;
  readonly message: string;
  /** The keys that the schema does not know. */
  readonly keys?: readonly string[];
}

/** What a zod schema offers. */
interface Schema<Value> {
  safeParse(value: unknown): { success: true; data: Value } | { success: false; error: { issues: Issue[] } };
}

export const foldKey = (key: string): string => key.toLowerCase().replaceAll('-', '_');

/** The parser's own words for these quote the source, which may hold a secret. */
const CAUSES: Partial<Record<YAMLError['code'], string>> = {
  BAD_DQ_ESCAPE: 'a backslash in double quotes starts an escape; use single quotes',
  BLOCK_AS_IMPLICIT_KEY: 'a value with ": " in it needs quotes; if there is none, check the indentation',
  BAD_SCALAR_START: 'a value that starts with this character needs quotes',
  TAG_RESOLVE_FAILED: 'a value that starts with "!" needs quotes',
  UNEXPECTED_TOKEN: 'unexpected text; check the quotes, brackets and indentation',
  BAD_DIRECTIVE: 'a line cannot start with "%"',
  MULTIPLE_DOCS: 'the file must hold one document; remove the "---"',
};

function causeOf({ code, message, pos }: YAMLError, text: string): string {
  // Pasting from a page, or typing with a Chinese keyboard, gives look-alikes that nobody would spot.
  if (/^[\w-]+(：|:[\u00a0\u3000])/.test(text.slice(pos[0])))
    return 'a name must be followed by a plain colon and a plain space';
  if (text.startsWith('```', pos[0])) return 'remove the ``` lines that were pasted with the text';
  return CAUSES[code] ?? message;
}

/** A parsed file whose faults read "file:line: cause". */
export class YamlFile {
  /** Null for a file that holds only comments. */
  readonly value: unknown;
  readonly #lines = new LineCounter();
  readonly #document: Document;

  constructor(
    readonly path: string,
    text: string,
    { foldsKeys, keepsText }: YamlOptions = {},
  ) {
    const fold = (key: unknown) => (isScalar(key) && foldsKeys ? foldKey(String(key.value)) : String(key));
    this.#document = parseDocument(text, {
      lineCounter: this.#lines,
      prettyErrors: false,
      logLevel: 'error',
      uniqueKeys: (one, other) => fold(one) === fold(other),
      ...(keepsText && { schema: 'failsafe', customTags: ['null'] }),
    });
    const { errors, warnings } = this.#document;
    const error = errors[0] ?? warnings.find(({ code }) => code === 'TAG_RESOLVE_FAILED');
    if (error) throw this.#faultAt(error.pos[0], causeOf(error, text));
    visit(this.#document, {
      Pair: (_, { key }) => {
        if (foldsKeys && isScalar(key)) key.value = fold(key);
      },
      Alias: (_, alias) => {
        if (!alias.resolve(this.#document))
          throw this.#faultAt(alias.range![0], 'a value that starts with "*" needs quotes');
      },
    });
    try {
      this.value = this.#document.toJS();
    } catch (cause) {
      throw this.#faultAt(0, (cause as Error).message);
    }
  }

  /** The value as `schema` reads it, a file without one being an empty mapping. Throws its first issue. */
  parse<Value>(schema: Schema<Value>): Value {
    const result = schema.safeParse(this.value ?? {});
    if (result.success) return result.data;
    const { issues } = result.error;
    // A misspelt key also leaves a needed one missing, and is the better thing to be told.
    const { path, message, keys } = issues.find((issue) => issue.keys) ?? issues[0]!;
    if (keys) throw this.fault([...path, keys[0]!], `unknown key ${JSON.stringify(keys[0])}`);
    const key = path.findLast((step) => typeof step === 'string');
    throw this.fault(path, key ? `${key}: ${message}` : message);
  }

  fault(at: KeyPath, cause: string): UserError {
    return new UserError(`${this.placeOf(at)}: ${cause}`);
  }

  /** "file:line" of a key or an item, or of the nearest one around it that exists. */
  placeOf(at: KeyPath): string {
    if (!at.length) return this.#placeAt(this.#document.contents?.range?.[0] ?? 0);
    const parent = this.#document.getIn(at.slice(0, -1), true);
    const node = isMap(parent)
      ? parent.items.find(({ key }) => String(key) === at.at(-1))?.key
      : this.#document.getIn(at, true);
    return isNode(node) ? this.#placeAt(node.range![0]) : this.placeOf(at.slice(0, -1));
  }

  #placeAt(offset: number): string {
    return `${this.path}:${this.#lines.linePos(offset).line}`;
  }

  #faultAt(offset: number, cause: string): UserError {
    return new UserError(`${this.#placeAt(offset)}: ${cause}`);
  }
}

/** Undefined if there is no such file. */
export function readYamlFile(path: string, options?: YamlOptions): YamlFile | undefined {
  const text = readTextFile(path);
  return text === undefined ? undefined : new YamlFile(path, text, options);
}
