import { clip } from './clip.ts';

const LINE_LIMIT = 100;
const FAILURE_LINE_LIMIT = 240;
const STATUS_REACH = 300;

// Codex and Gemini CLI set no error flag: the exit status stands at one end of the text.
const BAD_EXIT = /(^(Process exited with code|Exit code:?) |"exit_code": ?)-?[1-9]/im;
const WRAPPING =
  /^(Chunk ID:|Wall time|Original token count:|Output:$|Process exited with code 0|Script completed|<\/?untrusted_context>$)/;
const TROUBLE =
  /\b(FAIL(ED)?|ERROR|panic:|fatal:|Traceback|\w*(Error|Exception):|error(\[\w+\]| TS\d+)?:)|[✗✕✖]/;

const LETTER = /\p{L}/u;

const saysSomething = (line: string): boolean => LETTER.test(line) && !WRAPPING.test(line);

export const hasFailed = (text: string): boolean =>
  BAD_EXIT.test(text.slice(0, STATUS_REACH)) || BAD_EXIT.test(text.slice(-STATUS_REACH));

export function countLines(text: string): number {
  let count = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < text.length - 1; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

/** What a person would look at in this output: the errors and the end of a run, the start of a document. */
export function tellingLines(text: string, kind: 'failure' | 'run' | 'document'): string[] {
  const all = text.split('\n').map((line) => line.trim());
  if (kind === 'document') {
    const first = all.find(saysSomething);
    return first ? [clip(first, LINE_LIMIT)] : [];
  }
  const lines = all.filter(saysSomething);
  const trouble = lines.filter((line) => TROUBLE.test(line.slice(0, FAILURE_LINE_LIMIT)));
  const [chosen, limit] =
    kind === 'failure'
      ? [
          [...lines.slice(0, 1), ...trouble.slice(0, 2), ...trouble.slice(-1), ...lines.slice(-3)],
          FAILURE_LINE_LIMIT,
        ]
      : [[...trouble.slice(0, 1), ...trouble.slice(-1), ...lines.slice(-1)], LINE_LIMIT];
  return [...new Set(chosen)].map((line) => clip(line, limit));
}
