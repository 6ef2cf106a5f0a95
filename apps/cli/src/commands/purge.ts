import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { UserError, type Settings } from '@jev/config';
import { parseCommand } from '../arguments.ts';
import { isConfirmed } from '../confirm.ts';
import { withControls } from '../team/controls.ts';

const USAGE = `Usage: jev purge [--member NAME] [--yes]

Erases your stored content, on this machine and on the team's gateway: conversations, their edits
and the originals behind stubs, your figures, and the pre-router's records and undo copies.

  --member NAME  Erase that member's content instead; for admins
  --yes, -y      Do not ask first`;

async function confirm(whose: string): Promise<void> {
  const question = `Erase ${whose} stored content? Results set aside can then not be recalled.`;
  const unasked = `this erases ${whose} stored content for good; add --yes to do it`;
  if (!(await isConfirmed(question, unasked))) throw new UserError('nothing was erased');
}

async function purge(settings: Settings, name?: string): Promise<void> {
  const { member, threads, texts } = await withControls(settings, (controls) => controls.purge(name));
  const place = settings.gatewayUrl ?? (settings.redisUrl ? 'Redis' : 'this machine');
  console.log(`Erased on ${place}, for ${member}: logs ${threads}, texts ${texts}.`);
}

export async function run(args: string[]): Promise<void> {
  const { values, positionals, settings } = parseCommand(args, USAGE, {
    member: { type: 'string' },
    yes: { type: 'boolean', short: 'y' },
  });
  if (positionals.length) throw new UserError('name a member as "jev purge --member NAME"', 2);
  if (!values.yes) await confirm(values.member === undefined ? 'your' : `${values.member}'s`);
  if (values.member !== undefined) return purge(settings, values.member);

  await rm(join(settings.home, 'pre-router'), { recursive: true, force: true });
  await purge({ ...settings, gatewayUrl: undefined });
  if (settings.gatewayUrl) await purge(settings);
}
