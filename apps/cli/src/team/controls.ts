import type { Settings } from '@jev/config';
import { connectGateway, type GatewayClient } from '@jev/launcher/gateway';
import { LedgerLocked, openLedger } from '@jev/ledger';
import { LOCAL, Team, type KeyListing, type NewKey, type Purged } from '@jev/team';

export interface Controls {
  listKeys(): Promise<KeyListing[]>;
  addKey(member: string, isAdmin: boolean): Promise<NewKey>;
  revokeKeys(member: string): Promise<{ revoked: number }>;
  /** One's own content, unless a member is named. */
  purge(member?: string): Promise<Purged>;
}

const throughGateway = (gateway: GatewayClient): Controls => ({
  listKeys: () => gateway.get('/jev/keys'),
  addKey: (member, isAdmin) => gateway.post('/jev/keys', { member, isAdmin }),
  revokeKeys: (member) => gateway.call('DELETE', `/jev/keys/${encodeURIComponent(member)}`),
  purge: (member) => gateway.post('/jev/purge', { member }),
});

/** Whoever can open the ledger can read all of it, so no key is asked for. */
const direct = (team: Team, key = ''): Controls => ({
  listKeys: async () => team.keys.list(),
  addKey: (member, isAdmin) => team.keys.add(member, isAdmin),
  revokeKeys: async (member) => ({ revoked: await team.keys.revoke(member) }),
  purge: (member) => team.purge(member ?? team.keys.find(key)?.member ?? LOCAL),
});

/** Acts on the team's gateway if one is set, else on the ledger: directly, or through the gateway that has it open. */
export async function withControls<Result>(
  settings: Settings,
  act: (controls: Controls) => Promise<Result>,
): Promise<Result> {
  const ledger = settings.gatewayUrl ? undefined : await openUnlessLocked(settings);
  if (!ledger) return act(throughGateway(await connectGateway(settings)));
  try {
    const team = new Team(ledger, settings);
    await team.replica.restore();
    await team.replica.refresh();
    return await act(direct(team, settings.key));
  } finally {
    await ledger.close();
  }
}

function openUnlessLocked(settings: Settings) {
  return openLedger(settings).catch((error: unknown) => {
    if (!(error instanceof LedgerLocked)) throw error;
    return undefined;
  });
}
