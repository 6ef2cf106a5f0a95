import { join } from 'node:path';
import { readYamlFile } from '@jev/config';
import { z } from 'zod';
import { TASK_KINDS } from './route-job.ts';
import type { Row } from './table.ts';

const folded = <Shape extends z.ZodType>(shape: Shape) =>
  z.preprocess((value) => (typeof value === 'string' ? value.trim().toLowerCase() : value), shape);

const oneOf = <const Choices extends readonly string[]>(choices: Choices) =>
  folded(z.enum(choices, `must be one of ${choices.join(', ')}`));

const listOf = <Shape extends z.ZodType>(item: Shape) =>
  z.preprocess(
    (value) => (typeof value === 'string' ? value.split(',') : value),
    z.array(item, 'must be a value or a list').min(1, 'must not be empty'),
  );

const numeric = (shape: RegExp, message: string) => z.string(message).regex(shape, message).transform(Number);
const flag = folded(z.stringbool('must be true or false'));
const modelPart = z.string().regex(/^[^*?\s]+$/, 'must be part of a model name, such as sonnet or gpt-5.5');

const rowShape = (clients: readonly string[]) =>
  z
    .strictObject(
      {
        model: listOf(folded(modelPart)).optional(),
        client: listOf(oneOf(clients)).optional(),
        task: listOf(oneOf(TASK_KINDS)).optional(),
        small: flag.optional(),
        forceable: flag.optional(),
        min_tools: numeric(/^\d+$/, 'must be a whole number').optional(),
        action: oneOf(['force', 'hint', 'pass']),
        min_confidence: numeric(/^(0?\.\d+|0|1(\.0+)?)$/, 'must be a number from 0 to 1').optional(),
      },
      'each row must hold "name: value" lines',
    )
    .transform(({ min_tools, min_confidence, ...row }): Row => {
      return { ...row, minTools: min_tools, minConfidence: min_confidence };
    });

/** The rows of steering.yaml; none if there is no such file. Throws a UserError for a faulty one. */
export function loadSteeringTable(configDirectory: string, clients: readonly string[]): Row[] {
  const file = readYamlFile(join(configDirectory, 'steering.yaml'), { foldsKeys: true, keepsText: true });
  const rows = z.array(rowShape(clients), 'must be a list').nullish();
  return file?.parse(z.strictObject({ rows }, 'the file must start with "rows:"')).rows ?? [];
}
