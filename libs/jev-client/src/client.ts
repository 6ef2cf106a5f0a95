import { setTimeout as sleep } from 'node:timers/promises';
import { within } from '@jev/timing';
import { Breaker } from './breaker.ts';
import { errorOf, isOutage, JevError, type HttpReply } from './errors.ts';
import { maskJson } from './mask/mask.ts';
import type { Endpoint } from './providers.ts';
import { readReply } from './read-reply.ts';
import { estimateTokens, type JevReply, type Json, type Questions } from './wire.ts';

export type Post = (
  url: string,
  request: { headers: Record<string, string>; body: string; signal: AbortSignal },
) => Promise<HttpReply>;

/** `routing` holds up an agent, so it never waits for a limit; `background` waits, and gives way. */
export type Priority = 'routing' | 'background';

export interface AskOptions {
  /** Unix milliseconds. 30 seconds from now by default. */
  readonly deadline?: number;
  /** `background` by default. */
  readonly priority?: Priority;
  /** The caller masked every text already, as it must when it cuts them. */
  readonly isMasked?: boolean;
  /** Called with the exact body, once, if it leaves this process. */
  readonly onSend?: (body: string) => void;
}

/** Says who may ask now, and keeps the accounts. */
export interface Meter {
  /** Rejects with a JevError when over a limit. */
  admit(tokens: number, priority: Priority): Promise<void>;
  answered(reply: JevReply): void;
  failed(error: JevError): void;
}

const DEFAULT_TIMEOUT_MS = 30_000;
const RETRY_PAUSE_MS = 50;

export class JevClient {
  readonly breaker = new Breaker(
    (error) => error instanceof JevError && isOutage(error.reason),
    () => new JevError('breaker_open'),
  );
  /** Jev asked us to hold off until then. */
  private quietUntil = 0;

  constructor(
    readonly endpoint: Endpoint,
    private readonly post: Post,
    private readonly meter?: Meter,
  ) {}

  /** Rejects only with a JevError, and no later than the deadline. */
  async ask<const Asked extends Questions>(
    state: Json,
    questions: Asked,
    options: AskOptions = {},
  ): Promise<JevReply<Asked>> {
    const { deadline = Date.now() + DEFAULT_TIMEOUT_MS, priority = 'background' } = options;
    const body = this.bodyOf(state, questions, options.isMasked);
    let { onSend } = options;
    for (let mayRetry = true; ;) {
      try {
        await this.admit(body, priority, deadline);
        const reply = await this.breaker.run(() => {
          onSend?.(body);
          onSend = undefined;
          return this.send(body, questions, deadline);
        });
        this.meter?.answered(reply);
        return reply as JevReply<Asked>;
      } catch (thrown) {
        const error = thrown as JevError;
        const isWaiting = error.reason === 'rate_limited' && priority === 'background';
        const isRetrying = mayRetry && (error.reason === 'unreachable' || error.reason === 'server_error');
        const pauseMs = isWaiting ? error.retryAfterMs : RETRY_PAUSE_MS;
        if (!(isWaiting || isRetrying) || Date.now() + pauseMs >= deadline) {
          this.meter?.failed(error);
          throw error;
        }
        if (isRetrying) mayRetry = false;
        await sleep(pauseMs);
      }
    }
  }

  private bodyOf(state: Json, questions: Questions, isMasked = false): string {
    const { model } = this.endpoint;
    if (isMasked) return JSON.stringify({ model, state, questions });
    return JSON.stringify({ model, state: maskJson(state, true), questions: maskJson(questions) });
  }

  private async admit(body: string, priority: Priority, deadline: number): Promise<void> {
    if (Date.now() >= deadline) throw new JevError('timeout');
    const quietMs = this.quietUntil - Date.now();
    if (quietMs > 0) throw new JevError('rate_limited', undefined, quietMs);
    if (this.meter && !this.breaker.isOpen)
      await inTime(deadline, this.meter.admit(estimateTokens(body), priority));
  }

  private async send(body: string, questions: Questions, deadline: number): Promise<JevReply> {
    const reply = await this.exchange(body, deadline);
    if (reply.status !== 200) {
      const error = errorOf(reply);
      if (error.reason === 'rate_limited') this.quietUntil = Date.now() + error.retryAfterMs;
      throw error;
    }
    const { answers, model, usage } = readReply(reply.text, questions);
    const inputTokens = usage?.input_tokens ?? estimateTokens(body);
    const dollars = usage?.cost ?? inputTokens * this.endpoint.dollarsPerToken;
    return { answers, model, inputTokens, dollars, requestId: reply.header('x-typesafe-request-id') };
  }

  private exchange(body: string, deadline: number): Promise<HttpReply> {
    const { url, apiKey } = this.endpoint;
    const headers = {
      'content-type': 'application/json',
      ...(apiKey && { authorization: `Bearer ${apiKey}` }),
    };
    const abort = new AbortController();
    const reply = this.post(url, { headers, body, signal: abort.signal }).catch((error) => {
      throw new JevError('unreachable', error?.cause?.code ?? error?.code);
    });
    // The signal alone would not do: a transport that users bring may ignore it.
    return inTime(deadline, reply, () => abort.abort());
  }
}

const inTime = <Value>(deadline: number, pending: Promise<Value>, onLate?: () => void): Promise<Value> =>
  within(deadline - Date.now(), pending, () => {
    onLate?.();
    throw new JevError('timeout');
  });
