import { UserError } from '@jev/config';
import { execute, userRules } from '@jev/pre-router';
import { parseCommand } from '../arguments.ts';
import { exitCodeOf, JOB_OPTIONS, JOB_USAGE, jobOf } from '../pre-router/job.ts';
import { refuseMissingConfig, requestOf } from '../pre-router/request.ts';

const USAGE = `Usage: jev exec --rule NAME --input TEXT [options]

Carries out a lookup or a replace. If the text is not found, the default agent gets the request.

  --rule NAME     The direct rule that "jev decide" named
${JOB_USAGE}`;

export async function run(args: string[]): Promise<number> {
  const { values, positionals, settings } = parseCommand(args, USAGE, {
    ...JOB_OPTIONS,
    rule: { type: 'string' },
  });
  refuseMissingConfig(values, settings);
  const request = requestOf(values, positionals);
  const names = userRules(settings).rules.flatMap(({ name, target }) => (target === 'direct' ? name : []));
  if (!names.includes(values.rule!))
    throw new UserError(`--rule must name a direct rule: ${names.join(', ') || 'rules.yaml has none'}`, 2);
  return exitCodeOf(await execute(jobOf(request, values, settings)));
}
