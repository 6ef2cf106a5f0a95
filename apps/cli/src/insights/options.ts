import { UserError } from '@jev/config';
import type { Answer } from '@jev/insights';
import { STALE_NOTE } from '@jev/insights/wording';
import { parseCommand } from '../arguments.ts';

export const LOCAL_HELP = "Ask your own gateway, even if JEV_GATEWAY_URL names the team's";

/** For commands that take options only. */
export const parseOptions: typeof parseCommand = (args, usage, own) => {
  const parsed = parseCommand(args, usage, own);
  const [extra] = parsed.positionals;
  if (extra !== undefined)
    throw new UserError(`unexpected ${JSON.stringify(extra)}; --help lists the options`, 2);
  return parsed;
};

export function printAnswer<Figures>(
  answer: Answer<Figures>,
  asJson: boolean | undefined,
  text: () => string,
): void {
  if (answer.isStale) console.error(`jev: ${STALE_NOTE}`);
  console.log(asJson ? JSON.stringify(answer, undefined, 2) : text());
}
