import type { IncomingHttpHeaders } from 'node:http';
import type { Vendor } from './admission.ts';

export interface Destination {
  readonly path: string;
  /** The rest is known only for a launch. */
  readonly baseUrl?: string;
  readonly vendor?: Vendor;
  readonly repository?: string;
}

/** One gateway serves launches that each have their own provider. */
export abstract class Upstreams {
  /**
   * Splits a request's URL into the provider's base URL that the launch chose, if it chose one,
   * and the provider path. Throws a Refusal rather than let a key go to a provider it is not for.
   */
  abstract resolve(url: string, headers: IncomingHttpHeaders): Destination;

  /** The configured base URL; OpenAI's stands for `/v1`. */
  abstract defaultFor(vendor: Vendor, isSubscription: boolean): string;
}
