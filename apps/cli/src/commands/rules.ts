import { UserError } from '@jev/config';
import { printable } from '@jev/config/printable';
import { parseDirect } from '@jev/direct';
import { checkRules, loadRules, policyOf } from '@jev/rules';
import { parseCommand } from '../arguments.ts';
import { refuseMissingConfig } from '../pre-router/request.ts';

const USAGE = `Usage: jev rules test [--profile NAME]

Checks the examples in rules.yaml, and flags rules that never win or that match on a path alone.
Exits with 1 if an example fails.`;

export async function run(args: string[]): Promise<number> {
  const { values, positionals, settings } = parseCommand(args, USAGE, {});
  if (positionals.join(' ') !== 'test') throw new UserError('the command is "jev rules test"', 2);
  refuseMissingConfig(values, settings);
  const ruleSet = loadRules(settings.configDirectory);
  const isDirect = (text: string) => parseDirect(text) !== undefined;
  const { exampleCount, failures, warnings } = checkRules(ruleSet, policyOf(settings, ruleSet), isDirect);
  for (const { place, message } of failures) console.log(printable(`${place}: failed: ${message}`));
  for (const { place, message } of warnings) console.log(printable(`${place}: warning: ${message}`));
  console.log(
    `${exampleCount - failures.length} of ${exampleCount} examples pass; warnings: ${warnings.length}`,
  );
  return failures.length ? 1 : 0;
}
