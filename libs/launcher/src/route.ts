import type { Settings } from '@jev/config';
import type { Link, Provider } from './agents/agent.ts';
import { connectGateway, localUrl, type ConnectOptions } from './gateway/connect.ts';
import { readRecord } from './gateway/record.ts';
import { HomeSecret } from './gateway/secret.ts';
import type { GatewayStatus } from './gateway/status.ts';
import { openTicket, splitTicket, ticketPath } from './gateway/ticket.ts';
import {
  CHATGPT_URL,
  configuredUpstreams,
  isAddressOf,
  VENDOR_URLS,
  type Vendor,
} from './gateway/upstreams.ts';

export interface Route {
  readonly url: string;
  readonly status: GatewayStatus;
  readonly isTeam: boolean;
}

const versionPath = (vendor: Vendor): string => (vendor === 'openai' ? '/v1' : '');

export const isOurGateway = (url: string, settings: Settings): boolean =>
  [localUrl(settings), readRecord(settings.home)?.url, settings.gatewayUrl].some(
    (gateway) => gateway && isAddressOf(gateway, url),
  );

/** The address that the user chose for this provider's key, if they chose one. A gateway's bare address is no choice. */
export function chosenUpstream({ vendor, baseUrl }: Provider, settings: Settings): string | undefined {
  for (const url of [baseUrl, configuredUpstreams(settings)[vendor]]) {
    if (!url) continue;
    // A launch from inside another inherits that one's URL, and means the same upstream.
    const sealed = splitTicket(new URL(url).pathname)?.sealed;
    const secret = sealed && HomeSecret.read(settings.home);
    const ticket = secret && openTicket(sealed, secret);
    if (ticket) return ticket.baseUrl;
    // A ticket that cannot be opened is kept, and refused later: its key may belong anywhere.
    if (sealed || !isOurGateway(url, settings)) return url.replace(/\/+$/, '');
  }
  return undefined;
}

const upstreamOf = (status: GatewayStatus, vendor: Vendor): string =>
  status.upstreams[vendor] ?? VENDOR_URLS[vendor];

/** The team's gateway where it would send every key to the right place, else the user's own. */
export async function chooseRoute(
  providers: readonly Provider[],
  settings: Settings,
  startUp: Pick<ConnectOptions, 'env' | 'onStart'>,
): Promise<Route> {
  if (settings.gatewayUrl && providers.every(({ login }) => login !== 'subscription')) {
    const team = await connectGateway(settings);
    const status = await team.status();
    const isServed = (provider: Provider) =>
      [undefined, upstreamOf(status, provider.vendor)].includes(chosenUpstream(provider, settings));
    if (providers.every(isServed)) return { url: team.url, status, isTeam: true };
  }
  const local = await connectGateway(settings, { start: true, local: true, ...startUp });
  return { url: local.url, status: await local.status(), isTeam: false };
}

export function linkThrough({ url, status, isTeam }: Route, settings: Settings, repository?: string): Link {
  // A background gateway's upstreams are those of whichever launch started it, and say nothing about this one.
  const targetOf = (provider: Provider) =>
    chosenUpstream(provider, settings) ??
    (status.isBackground && !isTeam ? undefined : status.upstreams[provider.vendor]);
  const pathFor = (provider: Provider) =>
    ticketPath(
      { vendor: provider.vendor, baseUrl: targetOf(provider), repository },
      HomeSecret.readOrCreate(settings.home),
    );
  const key = status.needsKey ? settings.key : undefined;
  return {
    urlFor: (provider) => url + (isTeam ? '' : pathFor(provider)) + versionPath(provider.vendor),
    gateway: {
      recallUrl: `${url}/mcp`,
      headers: { ...(key && { 'x-jev-key': key }), ...(repository && { 'x-jev-repository': repository }) },
      needsHeaders: isTeam || status.needsKey,
      suggestsSkills: status.suggestsSkills,
      holdsKeyFor: (provider) =>
        status.heldKeys.includes(provider.vendor) &&
        (targetOf(provider) ?? VENDOR_URLS[provider.vendor]) === upstreamOf(status, provider.vendor),
    },
  };
}

/** Without a gateway the key must still reach the same provider, even where the agent's settings name the gateway. */
export function directLink(settings: Settings): Link {
  return {
    urlFor(provider) {
      const { baseUrl, vendor, login } = provider;
      const own = vendor === 'openai' && login === 'subscription' ? CHATGPT_URL : VENDOR_URLS[vendor];
      const url = chosenUpstream(provider, settings) ?? (baseUrl ? own : undefined);
      return url === baseUrl ? undefined : url;
    },
  };
}
