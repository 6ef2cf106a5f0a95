import { join } from 'node:path';
import type { Settings } from '@jev/config';
import type { Logger } from '@jev/telemetry';
import type { Ledger } from './ledger.ts';

/** Opens the back end that the settings name. It resolves also while Redis is down. */
export async function openLedger(
  { redisUrl, home }: Pick<Settings, 'redisUrl' | 'home'>,
  logger?: Logger,
): Promise<Ledger> {
  if (redisUrl) return (await import('./redis/redis-ledger.ts')).RedisLedger.open(redisUrl, logger);
  return (await import('./embedded/embedded-ledger.ts')).EmbeddedLedger.open(join(home, 'ledger'), logger);
}
