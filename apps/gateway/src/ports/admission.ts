import type { IncomingHttpHeaders } from 'node:http';
import type { Vendor } from '@jev/adapters';

export interface Caller {
  /** Scopes everything stored. `local` on a gateway without keys. */
  readonly member: string;
  readonly isAdmin: boolean;
  /** From `x-jev-repository`, which the launchers send. */
  readonly repository?: string;
}

export type { Vendor };

export interface ProviderTarget {
  readonly vendor: Vendor;
  readonly method: string;
  readonly path: string;
  readonly isSubscription: boolean;
  readonly isLaunchChosen: boolean;
}

/** Thrown to turn a request away. On provider paths it is answered in the provider's error shape. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** Decides who may use the gateway. Both calls are on every request's path, so neither waits. */
export abstract class Admission {
  /** Throws a Refusal for a foreign Origin or Host, or a missing or wrong key. */
  abstract identify(headers: IncomingHttpHeaders): Caller;

  /**
   * Credential headers that replace the client's, when the gateway holds the provider's key.
   * They never go to a provider that a launch chose.
   * Throws a Refusal for a subscription login on a team's gateway.
   */
  abstract providerCredentials(target: ProviderTarget): Record<string, string> | undefined;
}
