import { setTimeout as sleep } from 'node:timers/promises';
import type { Settings } from '@jev/config';
import type { Environment } from './background.ts';
import { connectGateway, whoListens } from './connect.ts';
import { readRecord } from './record.ts';

const CHECK_MS = 1000;

/**
 * While an agent runs, starts the background gateway again on the same port if it crashes; the agent's own retries
 * bridge the gap. One that was stopped has removed its record, and stays stopped.
 */
export async function reviveAfterCrash(
  url: string,
  settings: Settings,
  env: Environment,
  until: AbortSignal,
) {
  const onSamePort = { ...settings, port: Number(new URL(url).port) };
  while (!until.aborted) {
    try {
      await sleep(CHECK_MS, undefined, { signal: until });
      const hasCrashed =
        (await whoListens(url, settings.home)) === 'nobody' && readRecord(settings.home)?.url === url;
      if (hasCrashed) await connectGateway(onSamePort, { start: true, local: true, env });
    } catch {
      // The terminal is the agent's. The gateway's log has the cause, and the next round tries again.
    }
  }
}
