const LONGEST_CONTEXT = 200;

const COMMENT_OR_IMPORT = /^\s*(\/\/|\/?\*|#\s|--|import\b|from\b|use\b)/;
const KEYWORD =
  /\b(function\*?|class|interface|type|enum|const|let|var|val|def|func|fn|fun|struct|union|trait|module|namespace|object|record|protocol|define|sub|mut|table)\s+$/i;
const GO_RECEIVER = /\bfunc\s*\([^)]*\)\s*$/;
const TYPES_AND_MODIFIERS = /^[\w\s<>[\],*&:?]*$/;
const STATEMENT = /\b(return|await|new|throw|yield|else|if|while|for|switch|match|case)\b/;
const PARAMETERS_AND_BODY = /^\s*(<[^(]*>)?\((?!.*\bfunction\b).*\)[^=;()]*\{\s*(\}|return\b.*)?$/;
const TOP_LEVEL = /^(export |(module\.)?exports\.)?$/;
const ASSIGNMENT = /^\s*(:[^=]*)?=[^=]/;

/** Whether a line defines the name that stands in it, going by how the common languages write definitions. */
export function isDefinition(line: string, start: number, end: number): boolean {
  if (start > LONGEST_CONTEXT) return false;
  const [before, after] = [line.slice(0, start), line.slice(end, end + LONGEST_CONTEXT).trimEnd()];
  if (COMMENT_OR_IMPORT.test(before) || /\brequire\(/.test(after)) return false;
  return (
    KEYWORD.test(before) ||
    GO_RECEIVER.test(before) ||
    (TOP_LEVEL.test(before) && ASSIGNMENT.test(after)) ||
    (TYPES_AND_MODIFIERS.test(before) && !STATEMENT.test(before) && PARAMETERS_AND_BODY.test(after))
  );
}
