import type { IncomingHttpHeaders } from 'node:http';
import { isIP } from 'node:net';
import type { Settings } from '@jev/config';
import { Refusal } from '../ports/index.ts';

const isLoopback = (name: string): boolean => /^(localhost|127(\.\d{1,3}){3}|::1)$/i.test(name);

/** `[::1]:8787` is `::1`, and `Example.com.:443` is `example.com`. */
const nameOf = (host: string): string =>
  host
    .toLowerCase()
    .replace(/:\d*$/, '')
    .replace(/^\[|\]$|\.$/g, '');

const hostOf = (origin: string): string => origin.replace(/^https?:\/\//i, '').replace(/\/$/, '');

/** Keeps out web pages: those of another origin, and those whose name has been rebound to our address. */
export class Perimeter {
  /** Whether other machines can reach the gateway, directly or through a proxy. */
  readonly isExposed: boolean;
  private readonly names: ReadonlySet<string>;

  constructor({ host, allowedHosts }: Pick<Settings, 'host' | 'allowedHosts'>) {
    this.isExposed = !isLoopback(host) || allowedHosts.length > 0;
    this.names = new Set([...(isIP(host) ? [] : [host]), ...allowedHosts].map(hostOf).map(nameOf));
  }

  check({ host = '', origin }: IncomingHttpHeaders): void {
    const name = nameOf(host);
    // An address cannot be rebound; only a name can.
    if (!isLoopback(name) && !this.names.has(name) && !(this.isExposed && isIP(name)))
      throw new Refusal(
        403,
        'This gateway does not answer to that host name. Its operator can add it to JEV_ALLOWED_HOSTS.',
      );
    if (origin !== undefined && !this.isOwn(hostOf(origin), host))
      throw new Refusal(403, 'This gateway does not answer web pages from another origin.');
  }

  /** A proxy in front may have replaced the Host that the page was loaded from. */
  private isOwn(originHost: string, host: string): boolean {
    return originHost === host.toLowerCase() || this.names.has(nameOf(originHost));
  }
}
