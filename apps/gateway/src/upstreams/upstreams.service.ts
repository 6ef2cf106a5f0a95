import type { IncomingHttpHeaders } from 'node:http';
import { Inject, Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { Settings } from '@jev/config';
import {
  CHATGPT_URL,
  configuredUpstreams,
  HomeSecret,
  openTicket,
  splitTicket,
  VENDOR_URLS,
  type Ticket,
  type UpstreamUrls,
} from '@jev/launcher/gateway';
import { SETTINGS_TOKEN } from '@jev/service';
import { Refusal, Upstreams, type Destination, type Vendor } from '../ports/index.ts';

const vendorUrl = (vendor: Vendor, isSubscription: boolean): string =>
  vendor === 'openai' && isSubscription ? CHATGPT_URL : VENDOR_URLS[vendor];

/** Only those who can read JEV_HOME can name an upstream. Everyone else gets the configured ones. */
@Injectable()
export class UpstreamsService extends Upstreams {
  private readonly tickets = new LRUCache<string, Ticket>({ max: 1000 });
  private readonly configured: UpstreamUrls;

  constructor(@Inject(SETTINGS_TOKEN) private readonly settings: Settings) {
    super();
    this.configured = configuredUpstreams(settings);
  }

  resolve(url: string, headers: IncomingHttpHeaders): Destination {
    const split = splitTicket(url);
    if (!split) return { path: url };
    const { vendor, baseUrl, repository } = this.tickets.get(split.sealed) ?? this.open(split.sealed);
    const isChatGpt = 'chatgpt-account-id' in headers;
    // Kilo adds its own service's path to any base URL; the ticket has it already.
    const path = split.path.replace(/^\/v1\/api\/openrouter\//, '/v1/');
    return { path, vendor, baseUrl: baseUrl ?? vendorUrl(vendor, isChatGpt), repository };
  }

  defaultFor(vendor: Vendor, isSubscription: boolean): string {
    return this.configured[vendor] ?? vendorUrl(vendor, isSubscription);
  }

  private open(sealed: string): Ticket {
    const secret = HomeSecret.read(this.settings.home);
    const ticket = secret && openTicket(sealed, secret);
    if (!ticket)
      throw new Refusal(
        400,
        'This base URL was not made for this gateway; start the agent again through jev',
      );
    this.tickets.set(sealed, ticket);
    return ticket;
  }
}
