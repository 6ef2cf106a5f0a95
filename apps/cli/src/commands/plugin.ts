import { realpathSync } from 'node:fs';
import { json } from 'node:stream/consumers';
import { UserError, type Settings } from '@jev/config';
import { checkPlugin, installPlugin, uninstallPlugin } from '@jev/plugin';
import { answerHook, type HookRequest } from '@jev/plugin/compact';
import { parseCommand } from '../arguments.ts';

const USAGE = `Usage: jev plugin install | uninstall | status

The plugin makes Claude Code's /compact and automatic compaction set old tool results aside,
where recall gets them back, instead of summarising the conversation.`;

async function status(): Promise<number> {
  const { state, detail, fix } = await checkPlugin({ env: process.env });
  console.log(`The plugin is ${state}: ${detail}.${fix ? `\nTo mend that, ${fix}.` : ''}`);
  return state === 'active' ? 0 : 1;
}

async function install({ configDirectory }: Settings): Promise<void> {
  const jev = [process.execPath, realpathSync(process.argv[1]!), '--config', configDirectory];
  console.log(`Installed in ${installPlugin(jev, process.env)}, for sessions that start from now on.`);
  await status();
}

export async function run(args: string[]): Promise<number | void> {
  const { positionals, settings } = parseCommand(args, USAGE, {});
  switch (positionals.join(' ')) {
    case 'install':
      return install(settings);
    case 'uninstall':
      return console.log(
        uninstallPlugin(process.env)
          ? 'The plugin is removed. "jev recall" still finds what it set aside.'
          : 'The plugin is not installed.',
      );
    case 'status':
      return status();
    case 'hook':
      return console.log(
        JSON.stringify(await answerHook((await json(process.stdin)) as HookRequest, settings)),
      );
    default:
      throw new UserError('plugin takes install, uninstall or status', 2);
  }
}
