import type { IncomingHttpHeaders } from 'node:http';

export type HeaderMap = Record<string, string | string[] | undefined>;

const HOP_BY_HOP = new Set([
  'connection',
  'keep-alive',
  'proxy-connection',
  'proxy-authenticate',
  'proxy-authorization',
  'te',
  'trailer',
  'transfer-encoding',
  'upgrade',
  'http2-settings',
  'host',
  'expect',
]);
const CREDENTIALS = ['authorization', 'x-api-key', 'x-goog-api-key'];

function endToEnd(headers: HeaderMap, isDropped: (name: string) => boolean): HeaderMap {
  const kept: HeaderMap = {};
  for (const name in headers) if (!HOP_BY_HOP.has(name) && !isDropped(name)) kept[name] = headers[name];
  return kept;
}

/** Our own headers, the member's key among them, go no further. */
export function forProvider(
  headers: IncomingHttpHeaders,
  credentials: Record<string, string> | undefined,
): HeaderMap {
  const isDropped = (name: string) =>
    name.startsWith('x-jev-') || (!!credentials && CREDENTIALS.includes(name));
  return Object.assign(endToEnd(headers, isDropped), credentials);
}

/** Gemini also takes its key in the query. */
export const withoutKey = (path: string): string => path.replace(/(?<=[?&])key=[^&]*&?/g, '');

/** A provider's CORS headers would let any web page read through the gateway. */
export const forClient = (headers: HeaderMap): HeaderMap =>
  endToEnd(headers, (name) => name.startsWith('access-control-'));

/** A header carries only printable ASCII, so the rest is percent-encoded. */
export const headerText = (text: string): string =>
  text
    .slice(0, 128)
    .toWellFormed()
    .replace(/[^\x20-\x7e]+/g, encodeURIComponent);
