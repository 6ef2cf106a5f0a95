import { rules } from '@secretlint/secretlint-rule-preset-recommend';
import { SECRET_SHAPES } from './shapes.ts';

export type Span = readonly [start: number, end: number];

// One would let the text switch masking off with a comment; the other reads files.
const UNWANTED = /-(filter-comments|gcp)$/;

interface Report {
  readonly range: Span;
  /** The values that the rule would put in its message. */
  readonly message: Record<string, string>;
}

let reports: Report[] = [];

// The rules are run without secretlint's core, whose profiler keeps an entry for every run, forever.
const context = {
  createTranslator: () => (_id: string, values: Report['message']) => values,
  report: (report: Report) => reports.push(report),
};

const scanners = rules
  .filter(({ meta }) => !UNWANTED.test(meta.id))
  .map((rule) => rule.create(context as never, {}));

/** Some rules give a range that starts at the variable's name but is only as long as its value. */
function spanOf(text: string, { range: [start, end], message }: Report): Span {
  const [value = ''] = Object.values(message ?? {});
  const at = text.indexOf(value, start);
  return at > start && value.length === end - start ? [at, at + value.length] : [start, end];
}

/** Sorted by start; they may overlap. */
export function findSecrets(given: string): Span[] {
  // In JSON, the letter of an escaped line break would run into the secret that follows it.
  const text = given.replace(/\\[nrt]/g, ' \n');
  reports = [];
  for (const scanner of scanners) void scanner.file?.({ content: text, filePath: '', ext: '' } as never);
  const spans = reports.map((report) => spanOf(text, report));
  for (const shape of SECRET_SHAPES)
    for (let match; (match = shape.exec(text));) spans.push(match.indices!.at(-1)!);
  return spans.sort((one, other) => one[0] - other[0]);
}
