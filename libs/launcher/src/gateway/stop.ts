import { setTimeout as sleep } from 'node:timers/promises';
import type { Settings } from '@jev/config';
import { findLocalGateway, SilentGatewayError } from './connect.ts';
import { readRecord } from './record.ts';
import { HomeSecret } from './secret.ts';

const DRAIN_TIMEOUT_MS = 30_000;

/** Asks the gateway to end itself. No process is signalled from here, so a stale pid can do no harm. */
export async function stopLocalGateway(settings: Settings): Promise<'stopped' | 'draining' | 'absent'> {
  const gateway = await findLocalGateway(settings).catch((error) => {
    if (error instanceof SilentGatewayError) throw error;
  });
  if (!gateway) return 'absent';
  const proof = HomeSecret.readOrCreate(settings.home).sign('stop');
  const { pid } = await gateway.post<{ pid: number }>('/jev/stop', { proof });
  for (const deadline = Date.now() + DRAIN_TIMEOUT_MS; Date.now() < deadline; await sleep(20))
    if (readRecord(settings.home)?.pid !== pid) return 'stopped';
  return 'draining';
}
