import type { Environment } from '../gateway/background.ts';
import { about, type Finding } from './finding.ts';

/** The plugin's library builds on this one, so its check is passed in. */
export type PluginProbe = (options: { env: Environment }) => Promise<{
  readonly state: 'absent' | 'active' | 'inactive';
  readonly detail: string;
  readonly fix?: string;
}>;

export async function checkPluginHooks(probe: PluginProbe, env: Environment): Promise<Finding[]> {
  const { ok, fail } = about('Plugin');
  const { state, detail, fix } = await probe({ env });
  if (state === 'absent') return [];
  return [state === 'active' ? ok(`active: ${detail}`) : fail(`inactive: ${detail}`, fix!)];
}
