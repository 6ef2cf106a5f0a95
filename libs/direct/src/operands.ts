export interface Operand {
  readonly text: string;
  /** Quoted text is matched anywhere, the others only as whole words. A `word` could also be plain English. */
  readonly form: 'quoted' | 'path' | 'identifier' | 'word';
}

export const QUOTED = String.raw`"[^"]*"|'[^']*'|\x60[^\x60]*\x60|“[^”]*”|‘[^’]*’|「[^」]*」`;

/** The shape of any operand in a sentence; `operandOf` and `scopeOf` then look closer. */
export const OPERAND = String.raw`${QUOTED}|[\w$@./:>+-]+`;

/** A path with other characters needs a space on each side, or nothing would tell where it ends. */
export const SCOPE = String.raw`${OPERAND}|(?<= )[^ ]*(?:/|\.\w+)(?= |$)`;

const IDENTIFIER = /^[$@]?[a-z_][\w$]*(?:(?:\.|::|->|-)\w[\w$]*)*$/i;
const PATH = /^(?:\.{0,2}\/)?(?:[^\s/*?"'`<>|:,;，；、~]+\/)*[^\s/*?"'`<>|:,;，；、~]*$/;
const HAS_EXTENSION = /\.[a-z]\w*$/i;

/** Words that stand for something, and so are never the text itself. */
const PRONOUN =
  /^(it|its|this|that|these|those|them|they|he|she|me|you|one|all|any|each|both|none|(every|some|any|no)(thing|one|body)|here|there|the|what|which|other|same|mine|text|code|bug|problem|issue)$/i;

/** "In comments" names no folder; these bare words do, by wide custom. */
const CUSTOMARY_PATH =
  /^(\.\.?|src|libs?|apps?|tests?|docs|pkg|cmd|internal|packages|scripts|Makefile|Dockerfile)$/;

const isQuoted = (token: string) => /^["'`“‘「]/.test(token);

export function operandOf(token: string): Operand | undefined {
  if (isQuoted(token)) return { text: token.slice(1, -1), form: 'quoted' };
  if (/^([A-Z]?[a-z]+|[A-Z]+)(-[a-z]+)*$/.test(token))
    return PRONOUN.test(token) ? undefined : { text: token, form: 'word' };
  if (IDENTIFIER.test(token)) return { text: token, form: 'identifier' };
  // "async/await" and "TCP/IP" have a slash too.
  const isPath =
    PATH.test(token) && /\w/.test(token) && (HAS_EXTENSION.test(token) || /^[./@]|\/$|\/.*\//.test(token));
  return isPath ? { text: token, form: 'path' } : undefined;
}

export function scopeOf(token: string): string | undefined {
  if (isQuoted(token)) return token.slice(1, -1) || undefined;
  const isPath = PATH.test(token) && (token.includes('/') || HAS_EXTENSION.test(token));
  return isPath || CUSTOMARY_PATH.test(token) ? token : undefined;
}

/** What could stand to the right of an equals sign, but hardly to its left. */
export const isValue = ({ text, form }: Operand): boolean =>
  form === 'quoted' || form === 'path' || /^(true|false|null|nil)$|-/i.test(text);

const TECHNIQUE =
  /^(a?sync|await|promise|callback|recursion|iteration|inheritance|composition|regexp?|tab|space|(camel|snake|pascal|kebab|upper|lower)[_-]?case|english|chinese|rest|grpc|graphql|soap|websocket|xml|json|ya?ml|toml|sql|mysql|sqlite|postgres(ql)?|mongo(db)?|redis|kafka|(java|type)script|python|jquery|react|vue|fetch)$/i;

/** "Callbacks", "polling" or "REST" name a kind of code, which no literal replace turns into another. */
export const namesAConcept = ({ text, form }: Operand): boolean =>
  form !== 'quoted' &&
  (TECHNIQUE.test(text) || (form === 'word' && /([^s]s|[a-z]{3}ing|-[a-z]+(ed|en))$/.test(text)));
