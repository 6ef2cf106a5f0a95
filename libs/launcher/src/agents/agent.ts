import type { Environment } from '../gateway/background.ts';
import type { Vendor } from '../gateway/upstreams.ts';

/** How the user would have started the agent without us. */
export interface Invocation {
  readonly args: readonly string[];
  readonly cwd: string;
  readonly env: Environment;
}

/** A model provider that the agent is set up to call. */
export interface Provider {
  readonly vendor: Vendor;
  /** From the agent's own settings; the key is meant for this address. Spelled as in VENDOR_URLS. */
  readonly baseUrl?: string;
  readonly login: 'key' | 'subscription' | 'none';
}

/** Where one launch sends its requests. */
export interface Link {
  /** Spelled as in VENDOR_URLS. Undefined leaves the agent's choice alone. */
  urlFor(provider: Provider): string | undefined;
  /** Absent when the launch goes straight to the provider. */
  readonly gateway?: {
    readonly recallUrl: string;
    /** For model requests and for recall. Never put on a command line. */
    readonly headers: Readonly<Record<string, string>>;
    /** A ticket in the URL cannot stand in for the headers. */
    readonly needsHeaders: boolean;
    /** Jev chooses among skills by their descriptions, which otherwise are tokens spent for nothing. */
    readonly suggestsSkills: boolean;
    holdsKeyFor(provider: Provider): boolean;
  };
}

export interface Wiring {
  readonly args: readonly string[];
  /** Added to the user's environment. */
  readonly env: Environment;
  /** Runs once the agent has ended. */
  finish?(warn: (message: string) => void): void;
}

/** Why requests cannot go through a gateway, and what would change that. */
export interface Bypass {
  readonly cause: string;
  readonly fix: string;
}

export type Setup =
  | {
      readonly providers: readonly Provider[];
      /** The chosen model goes direct, though the user can switch to one that does not. */
      readonly partialBypass?: Bypass;
      /** `privateFolder` makes a folder, mode 0700, that lasts as long as the launch. */
      wire(link: Link, privateFolder: () => string): Wiring;
    }
  | { readonly bypass: Bypass };

export const bypassOf = (setup: Setup): Bypass | undefined =>
  'bypass' in setup ? setup.bypass : setup.partialBypass;

export interface Agent {
  readonly title: string;
  readonly npmPackage: string;
  readonly testedVersion: string;
  /** Completes "to log in, …". */
  readonly howToLogIn: string;
  /** First arguments that call no model, and so need no gateway. */
  readonly housekeeping: readonly string[];
  /** Reads the agent's own settings. It writes nothing. */
  inspect(invocation: Invocation): Setup;
}

export const bypass = (cause: string, fix: string): Setup => ({ bypass: { cause, fix } });

/** Agents will not start without some key. The gateway replaces this one with the key that it holds. */
export const PLACEHOLDER_KEY = 'held-by-the-gateway';
