import type { Settings } from '@jev/config';
import { GatewayError } from '../gateway/client.ts';
import { connectGateway, findLocalGateway, PortTakenError } from '../gateway/connect.ts';
import { staleSettings } from '../gateway/record.ts';
import { HomeSecret } from '../gateway/secret.ts';
import type { GatewayStatus } from '../gateway/status.ts';
import { about, type Finding } from './finding.ts';

export interface GatewayReport {
  readonly findings: Finding[];
  readonly status?: GatewayStatus;
}

const { ok, note, fail } = about('Gateway');

const isKeyRefused = (error: unknown): boolean => error instanceof GatewayError && error.status === 401;
const keyFailure = (url: string): Finding =>
  fail(`${url} wants a member's key, and JEV_KEY is not one`, 'set JEV_KEY to a key from "jev keys add"');

async function checkTeam(settings: Settings): Promise<GatewayReport> {
  const gateway = await connectGateway(settings);
  try {
    const status = await gateway.status();
    return { status, findings: [ok(`the team's, at ${gateway.url}, knows you as ${status.member}`)] };
  } catch (error) {
    const unreachable = fail(
      `${(error as Error).message}, so launchers go direct`,
      'correct JEV_GATEWAY_URL, or unset it to use your own',
    );
    return { findings: [isKeyRefused(error) ? keyFailure(gateway.url) : unreachable] };
  }
}

async function checkLocal(settings: Settings): Promise<GatewayReport> {
  try {
    HomeSecret.readOrCreate(settings.home);
    const gateway = await findLocalGateway(settings);
    if (!gateway)
      return { findings: [ok(`port ${settings.port} is free; the first launch starts the gateway`)] };
    const status = await gateway.status();
    const stale = status.isBackground && staleSettings(settings, status);
    return {
      status,
      findings: [
        stale
          ? note(stale, 'run "jev stop"; the next launch starts a new one')
          : ok(`running at ${gateway.url}`),
      ],
    };
  } catch (error) {
    if (isKeyRefused(error)) return { findings: [keyFailure('your gateway')] };
    if (error instanceof PortTakenError) return { findings: [fail(error.detail, error.fix)] };
    return { findings: [fail((error as Error).message, 'set JEV_HOME to a folder that you can write to')] };
  }
}

export const checkGateway = (settings: Settings): Promise<GatewayReport> =>
  settings.gatewayUrl ? checkTeam(settings) : checkLocal(settings);
