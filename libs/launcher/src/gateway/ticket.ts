import { createCipheriv, createDecipheriv } from 'node:crypto';
import type { HomeSecret } from './secret.ts';
import type { Vendor } from './upstreams.ts';

/** Rides in a launch's base URL, so a gateway needs no memory of the launch, even after a restart. */
export interface Ticket {
  readonly vendor: Vendor;
  /** Absent for OpenAI's own service, whose address depends on the login. */
  readonly baseUrl?: string;
  /** For agents that cannot be made to send `x-jev-repository`. */
  readonly repository?: string;
}

const PREFIX = '/launch/';
const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

// Encrypted and not just signed: Codex takes its URL on the command line, and an upstream's path can hold a token.
export function ticketPath(ticket: Ticket, secret: HomeSecret): string {
  const text = JSON.stringify(ticket);
  const nonce = secret.derive('ticket nonce', text).subarray(0, NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, secret.derive('ticket key'), nonce);
  const sealed = Buffer.concat([nonce, cipher.update(text), cipher.final(), cipher.getAuthTag()]);
  return PREFIX + sealed.toString('base64url');
}

/** Undefined for a URL without a ticket. */
export function splitTicket(url: string): { sealed: string; path: string } | undefined {
  if (!url.startsWith(PREFIX)) return undefined;
  const sealed = url.slice(PREFIX.length).split(/[/?]/, 1)[0]!;
  const rest = url.slice(PREFIX.length + sealed.length);
  return { sealed, path: rest.startsWith('/') ? rest : `/${rest}` };
}

/** Undefined unless this secret sealed it. */
export function openTicket(sealed: string, secret: HomeSecret): Ticket | undefined {
  const bytes = Buffer.from(sealed, 'base64url');
  try {
    const decipher = createDecipheriv(CIPHER, secret.derive('ticket key'), bytes.subarray(0, NONCE_BYTES), {
      authTagLength: TAG_BYTES,
    }).setAuthTag(bytes.subarray(-TAG_BYTES));
    const text = Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]);
    return JSON.parse(text.toString());
  } catch {
    return undefined;
  }
}
