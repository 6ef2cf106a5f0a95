const FAILURES = {
  timeout: 'did not answer in time',
  unreachable: 'could not be reached',
  server_error: 'reported a fault of its own',
  bad_answer: 'gave no valid answer',
  unauthorized: 'refused the key',
  no_credit: 'says that the account has no credit',
  breaker_open: 'is left alone after repeated failures',
  blocked: 'has a firewall that blocked the text',
  too_long: 'found the question too long',
  rejected: 'rejected the question',
  rate_limited: 'is at its rate limit',
  over_budget: "has used up today's budget",
} as const;

export type JevFailure = keyof typeof FAILURES;

const OUTAGES: readonly JevFailure[] = [
  'timeout',
  'unreachable',
  'server_error',
  'bad_answer',
  'unauthorized',
  'no_credit',
  'breaker_open',
];

/** Whether the next question is likely to fail too, whatever it asks. */
export const isOutage = (failure: JevFailure): boolean => OUTAGES.includes(failure);

/** Its message is one line of our own words: bodies from outside may quote what was sent. */
export class JevError extends Error {
  constructor(
    readonly reason: JevFailure,
    detail?: string,
    readonly retryAfterMs = 0,
  ) {
    super(`Jev ${FAILURES[reason]}${detail ? ` (${detail})` : ''}`);
  }
}

export interface HttpReply {
  readonly status: number;
  readonly text: string;
  header(name: string): string | undefined;
}

function failureOf({ status, text }: HttpReply): JevFailure {
  // Cloudflare answers some content, such as "/etc/passwd", with a page; the key is fine.
  if (status === 403 && text.trimStart().startsWith('<')) return 'blocked';
  if (status === 401 || status === 403) return 'unauthorized';
  if (status === 402) return 'no_credit';
  if (status === 413 || (status === 400 && text.includes('max_tokens_exceeded'))) return 'too_long';
  if (status === 429 || status === 529) return 'rate_limited';
  return status === 408 || status >= 500 ? 'server_error' : 'rejected';
}

const LONGEST_PAUSE_MS = 60_000;

export function errorOf(reply: HttpReply): JevError {
  const askedMs = Number(reply.header('retry-after-ms')) || Number(reply.header('retry-after')) * 1000;
  return new JevError(failureOf(reply), `HTTP ${reply.status}`, Math.min(askedMs || 1000, LONGEST_PAUSE_MS));
}
