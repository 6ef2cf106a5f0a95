import type { Settings } from '@jev/config';
import { checkAgents } from './agents.ts';
import type { Finding } from './finding.ts';
import { checkGateway } from './gateway.ts';
import { checkPluginHooks, type PluginProbe } from './plugin.ts';
import { checkJev, checkRedis } from './services.ts';

export type { Finding } from './finding.ts';

/** Checks everything that a launch from this folder and shell depends on. It starts no gateway. */
export async function diagnose(settings: Settings, probePlugin: PluginProbe): Promise<Finding[]> {
  const invocation = { args: [], cwd: process.cwd(), env: process.env };
  const { findings, status } = await checkGateway(settings);
  const others = await Promise.all([
    checkJev(settings, status),
    checkRedis(settings, status),
    checkAgents({ settings, invocation, status }),
    checkPluginHooks(probePlugin, invocation.env),
  ]);
  return [...findings, ...others.flat()];
}
