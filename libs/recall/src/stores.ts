import type { Settings } from '@jev/config';
import { connectGateway, type GatewayClient } from '@jev/launcher/gateway';
import { ORIGINAL_ID } from './id.ts';

const BATCH_CHARS = 2_000_000;

export interface Original {
  readonly id: string;
  readonly text: string;
}

/** The gateway on this machine, which is started if need be. */
export const ownGateway = (settings: Settings): Promise<GatewayClient> =>
  connectGateway(settings, { local: true, start: true });

/** Asks the team's gateway, if there is one, and then the user's own. Undefined only if both lack it. */
export async function findOriginal(settings: Settings, id: string): Promise<string | undefined> {
  if (!ORIGINAL_ID.test(id)) return undefined;
  const failures: unknown[] = [];
  for (const connect of settings.gatewayUrl ? [connectGateway, ownGateway] : [ownGateway]) {
    try {
      const { text } = await (await connect(settings)).get<{ text: string | null }>(`/jev/originals/${id}`);
      if (text !== null) return text;
    } catch (error) {
      failures.push(error);
    }
  }
  if (failures.length > 0) throw failures[0];
  return undefined;
}

/** Resolves once the originals are stored for good. */
export async function pinOriginals(gateway: GatewayClient, originals: readonly Original[]): Promise<void> {
  const batches: Original[][] = [];
  let room = -1;
  for (const { id, text } of originals) {
    if (text.length > room) {
      batches.push([]);
      room = BATCH_CHARS;
    }
    batches.at(-1)!.push({ id, text });
    room -= text.length;
  }
  for (const batch of batches) await gateway.post('/jev/originals', { originals: batch });
}
