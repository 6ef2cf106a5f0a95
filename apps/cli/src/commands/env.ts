import { UserError } from '@jev/config';
import { CLIENT_NAMES, settingsByHand, startNotice } from '@jev/launcher';
import { parseCommand } from '../arguments.ts';

const USAGE = `Usage: jev env CLIENT

Prints the settings that point a client at the gateway, and starts the gateway if need be.
CLIENT is one of ${CLIENT_NAMES.join(', ')}.
"anthropic" and "openai" suit any program or IDE that speaks that API: eval "$(jev env openai)"`;

export async function run(args: string[]): Promise<void> {
  const { positionals, settings } = parseCommand(args, USAGE, {});
  const client = CLIENT_NAMES.find((name) => name === positionals.join(' ').toLowerCase());
  if (!client)
    throw new UserError(
      `name one of ${CLIENT_NAMES.join(', ')}; the last two suit any program or IDE that speaks that API`,
      2,
    );
  console.log(await settingsByHand(client, settings, () => console.error(`jev: ${startNotice(settings)}`)));
}
