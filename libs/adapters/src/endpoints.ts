import type { WireFormat } from '@jev/conversation';
import type { Envelope } from './adapter.ts';

export type Vendor = 'anthropic' | 'openai' | 'gemini';

/** The paths whose POST carries a conversation. */
const CONVERSATION_PATHS: readonly [WireFormat, Vendor, RegExp][] = [
  ['messages', 'anthropic', /^\/v1\/messages(\/count_tokens)?(\?|$)/],
  ['responses', 'openai', /^(\/v1)?\/responses(\/compact|\/input_tokens)?(\?|$)/],
  ['chat', 'openai', /^(\/v1)?\/chat\/completions(\?|$)/],
  ['gemini', 'gemini', /^\/v1\w*\/models\/[^/:]+:(generateContent|streamGenerateContent|countTokens)(\?|$)/],
];

const GOOGLE_PATH = /^\/(upload\/|v1(alpha|beta|internal|\/projects\/))|[?&]key=/;

export const formatOf = (path: string): WireFormat | undefined =>
  CONVERSATION_PATHS.find(([, , shape]) => shape.test(path))?.[0];

/** Whose API a request is for. Its credentials count first, so that no key goes to another vendor. */
export function vendorOf({ path, headers }: Envelope): Vendor | undefined {
  const byPath = CONVERSATION_PATHS.find(([, , shape]) => shape.test(path))?.[1];
  if (headers['x-goog-api-key']) return 'gemini';
  if (headers['anthropic-version'] || headers['authorization']?.includes('Bearer sk-ant-'))
    return 'anthropic';
  if (byPath) return byPath;
  if (headers['x-api-key'] || /^\/(api\/|v1\/(messages|complete\b))/.test(path)) return 'anthropic';
  if (GOOGLE_PATH.test(path) || /^Bearer (ya29\.|AIza)/.test(String(headers['authorization'])))
    return 'gemini';
  return headers['authorization'] || path.startsWith('/v1/') ? 'openai' : undefined;
}

const ERROR_TYPES: Record<number, readonly [anthropic: string, gemini: string]> = {
  400: ['invalid_request_error', 'INVALID_ARGUMENT'],
  401: ['authentication_error', 'UNAUTHENTICATED'],
  403: ['permission_error', 'PERMISSION_DENIED'],
  404: ['not_found_error', 'NOT_FOUND'],
  408: ['timeout_error', 'DEADLINE_EXCEEDED'],
  413: ['request_too_large', 'INVALID_ARGUMENT'],
  426: ['invalid_request_error', 'UNIMPLEMENTED'],
  503: ['overloaded_error', 'UNAVAILABLE'],
};

/** An error of the gateway's own, in the shape that the vendor's clients read. */
export function errorBody(vendor: Vendor | undefined, code: number, message: string): string {
  const [type, status] = ERROR_TYPES[code] ?? ['api_error', 'UNAVAILABLE'];
  if (vendor === 'anthropic') return JSON.stringify({ type: 'error', error: { type, message } });
  return JSON.stringify({
    error: vendor === 'gemini' ? { code, status, message } : { message, type, param: null, code: null },
  });
}
