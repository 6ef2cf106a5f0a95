import { UserError } from '@jev/config';
import type { KeyListing } from '@jev/team';
import { parseCommand } from '../arguments.ts';
import { withControls, type Controls } from '../team/controls.ts';

const USAGE = `Usage: jev keys add NAME [--admin]
       jev keys list
       jev keys revoke NAME

Manages members' keys: on the team's gateway if JEV_GATEWAY_URL is set, with an admin's JEV_KEY,
and otherwise in JEV_REDIS_URL or this machine's ledger. Only a key's hash is stored.
Once a gateway has had a key, it always needs one.`;

function lineFor({ member, isAdmin, addedAt }: KeyListing, width: number): string {
  const source = addedAt ? `added ${new Date(addedAt).toISOString().slice(0, 10)}` : 'from JEV_KEYS';
  return `${member.padEnd(width)}  ${isAdmin ? 'admin ' : 'member'}  ${source}`;
}

async function list(controls: Controls): Promise<void> {
  const keys = await controls.listKeys();
  const width = Math.max(...keys.map(({ member }) => member.length));
  console.log(keys.map((key) => lineFor(key, width)).join('\n') || 'There are no keys.');
}

/** Standard output gets only the key, so that it can be saved to a file. */
async function add(controls: Controls, name: string, isAdmin: boolean): Promise<void> {
  const { member, key } = await controls.addKey(name, isAdmin);
  console.log(key);
  console.error(
    `Made ${isAdmin ? "an admin's" : 'a'} key for ${member}, to set as JEV_KEY. Only its hash is kept.`,
  );
}

async function revoke(controls: Controls, name: string): Promise<void> {
  const { revoked } = await controls.revokeKeys(name);
  console.log(
    `Revoked ${revoked === 1 ? 'the key' : `${revoked} keys`} of ${name}. "jev purge --member ${name}" erases their content.`,
  );
}

export async function run(args: string[]): Promise<void> {
  const { values, positionals, settings } = parseCommand(args, USAGE, { admin: { type: 'boolean' } });
  const [action, name, extra] = positionals;
  if (action === 'list' && !name) return withControls(settings, list);
  if (action === 'add' && name && !extra)
    return withControls(settings, (controls) => add(controls, name, !!values.admin));
  if (action === 'revoke' && name && !extra)
    return withControls(settings, (controls) => revoke(controls, name));
  throw new UserError('say "jev keys add NAME", "jev keys list" or "jev keys revoke NAME"', 2);
}
