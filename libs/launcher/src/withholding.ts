import type { Settings } from '@jev/config';
import { isWithheld, type Feature } from '@jev/team/withholding';
import { connectGateway } from './gateway/connect.ts';
import { repositoryOf } from './repository.ts';

async function teamRules(settings: Settings): Promise<{ member: string; withhold: string[] }> {
  if (!settings.gatewayUrl) return { member: 'local', withhold: [] };
  const gateway = await connectGateway(settings);
  const [{ member }, { withhold }] = await Promise.all([
    gateway.status(),
    gateway.get<{ withhold: string[] }>('/jev/switches', { timeoutMs: 3000 }),
  ]);
  return { member, withhold };
}

/**
 * Whether a command that asks Jev itself may send it text from this folder, by the user's list and the team's.
 * Throws if the team's cannot be read.
 */
export async function maySendToJev(feature: Feature, settings: Settings, cwd: string): Promise<boolean> {
  const [team, repository] = await Promise.all([
    teamRules(settings),
    repositoryOf({ cwd, env: process.env }),
  ]);
  const scopes = [...settings.withhold, ...team.withhold];
  // A session's folder may be gone, and its repository then be any of those that are withheld.
  if (!repository && scopes.some((scope) => scope.startsWith('repository:'))) return false;
  return !isWithheld(scopes, { member: team.member, repository }, feature);
}
