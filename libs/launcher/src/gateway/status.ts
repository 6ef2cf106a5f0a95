import type { Settings } from '@jev/config';
import manifest from '../../../../package.json' with { type: 'json' };
import type { UpstreamUrls, Vendor } from './upstreams.ts';

export const VERSION = manifest.version;

/** The reply to `GET /jev/status`. */
export interface GatewayStatus {
  readonly name: 'jev-relay';
  readonly version: string;
  readonly pid: number;
  readonly startedAt: string;
  /** Started by a launcher, and not by hand or by a service manager. */
  readonly isBackground: boolean;
  readonly member: string;
  readonly needsKey: boolean;
  readonly ledger: 'embedded' | 'redis';
  readonly workers: { readonly routing: number; readonly compaction: number };
  readonly routing: Settings['routing'];
  readonly compaction: Settings['compaction'];
  /** Where questions to Jev go. Absent if no routing worker has a key. */
  readonly jevHost?: string;
  readonly suggestsSkills: boolean;
  readonly upstreams: UpstreamUrls;
  /** The caller's latest requests that the provider answered with 401, in a row, by client. */
  readonly unauthorized: Readonly<Record<string, number>>;
  /** Vendors whose key the gateway adds, so that a member needs no login. */
  readonly heldKeys: readonly Vendor[];
}
