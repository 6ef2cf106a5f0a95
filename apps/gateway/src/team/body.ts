import { UserError } from '@jev/config';
import type { z } from 'zod';

/** Throws a UserError that names the first bad field. */
export function parseBody<Shape extends z.ZodType>(shape: Shape, body: unknown): z.infer<Shape> {
  const { data, error } = shape.safeParse(body ?? {});
  if (!error) return data;
  const { path, message } = error.issues[0]!;
  throw new UserError(`${path.join('.') || 'the body'}: ${message}`);
}
