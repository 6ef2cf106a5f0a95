import { NO_USAGE } from '@jev/conversation';
import { z } from 'zod';

const count = z.number().min(0).max(1e12);
const saving = z.number().min(-1e12).max(1e12);

const ROW = z.strictObject({
  /** The model's label, never the name as the client wrote it. */
  model: z.string().max(200),
  isSubscription: z.boolean(),
  requests: count,
  usage: z.strictObject({
    input: count,
    cacheRead: count,
    cacheWrite: count,
    cacheWriteLong: count,
    output: count,
  }),
  dollars: count,
  savedDollars: saving,
  savedTokens: saving,
});

/** All that a member's own gateway tells the team's. A report that is sent again keeps its id. */
export const REPORT = z.strictObject({ id: z.uuid(), rows: z.array(ROW).max(500) });

export type Row = z.infer<typeof ROW>;
export type Report = z.infer<typeof REPORT>;

export const emptyRow = (model: string, isSubscription: boolean): Row => ({
  model,
  isSubscription,
  requests: 0,
  usage: { ...NO_USAGE },
  dollars: 0,
  savedDollars: 0,
  savedTokens: 0,
});
