import type { Settings } from '@jev/config';
import { endpointOf, jevClientAt } from '@jev/jev-client/light';
import { openQueue } from '@jev/queue';
import type { GatewayStatus } from '../gateway/status.ts';
import { about, type Finding } from './finding.ts';

const JEV_TIMEOUT_MS = 10_000;

/** Asks Jev one question that holds nothing of the user's. */
export async function checkJev(settings: Settings, status?: GatewayStatus): Promise<Finding[]> {
  const { ok, note, fail } = about('Jev');
  const endpoint = endpointOf(settings);
  if (settings.gatewayUrl || !endpoint) {
    if (status?.jevHost) return [ok(`the gateway asks ${status.jevHost}`)];
    if (settings.gatewayUrl && !status) return [];
    const fix = settings.gatewayUrl ? 'an admin can give the routing worker a key' : 'run "jev setup"';
    return [note('no key, so steering and skill suggestion are off; compaction works', fix)];
  }
  const { host } = new URL(endpoint.url);
  try {
    const question = { type: 'noul', instructions: 'Is this a test?' } as const;
    await jevClientAt(endpoint).ask('A test', { question }, { deadline: Date.now() + JEV_TIMEOUT_MS });
    return [ok(`${host} accepts the key`)];
  } catch (error) {
    return [
      fail(
        `${host}: ${(error as Error).message}`,
        'check the account and the network, or run "jev setup" with a new key',
      ),
    ];
  }
}

const checkWorkers = (workers: GatewayStatus['workers']): Finding[] =>
  Object.entries(workers).map(([role, count]) => {
    const { ok, fail } = about('Workers');
    return count
      ? ok(`${count} for ${role}`)
      : fail(`none for ${role}`, `run "jev worker ${role}" on the gateway's JEV_REDIS_URL`);
  });

export async function checkRedis(settings: Settings, status?: GatewayStatus): Promise<Finding[]> {
  if (!settings.redisUrl) return status?.ledger === 'redis' ? checkWorkers(status.workers) : [];
  const { ok, fail } = about('Redis');
  const { host } = new URL(settings.redisUrl);
  const queue = openQueue(settings, { logger: { info() {}, warn() {} } });
  try {
    await queue.ready();
    await queue.backlog('compact');
    const workers = { routing: queue.workers('route').length, compaction: queue.workers('compact').length };
    return [ok(`${host} answers`), ...checkWorkers(workers)];
  } catch {
    return [
      fail(
        `${host} does not answer, or refuses the password`,
        'start it, or correct JEV_REDIS_URL; unset, no Redis is needed',
      ),
    ];
  } finally {
    await queue.close();
  }
}
