import { once } from 'node:events';
import { request as requestHttp, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { UserError } from '@jev/config';
import type { GatewayStatus } from './status.ts';

/** The gateway answered, with an error. */
export class GatewayError extends UserError {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** Nothing that is known to be the user's gateway answered. */
export class NoGatewayError extends UserError {
  constructor(
    message: string,
    /** The system's error code, such as ECONNREFUSED. */
    readonly code?: string,
  ) {
    super(message);
  }
}

export interface CallOptions {
  readonly timeoutMs?: number;
  readonly headers?: Record<string, string>;
}

/** Calls a gateway's own JSON endpoints. Built on node:http, which starts far sooner than fetch and follows no redirect. */
export class GatewayClient {
  constructor(
    readonly url: string,
    private readonly key?: string,
  ) {}

  get<Reply>(path: string, options?: CallOptions): Promise<Reply> {
    return this.call('GET', path, undefined, options);
  }

  post<Reply>(path: string, body: unknown = {}, options?: CallOptions): Promise<Reply> {
    return this.call('POST', path, body, options);
  }

  async status(): Promise<GatewayStatus> {
    const status = await this.get<GatewayStatus | undefined>('/jev/status', { timeoutMs: 3000 });
    if (status?.name !== 'jev-relay') throw new NoGatewayError(`${this.url} is not a Jev Relay gateway`);
    return status;
  }

  async call<Reply>(method: string, path: string, body?: unknown, options: CallOptions = {}): Promise<Reply> {
    const { status, content } = await this.send(method, path, body, options).catch((error) => {
      const cause = error.name === 'AbortError' ? 'no answer in time' : (error.code ?? error.message);
      throw new NoGatewayError(`cannot reach the gateway at ${this.url} (${cause})`, error.code);
    });
    const reply = parseReply(content);
    if (status < 300 && (reply !== undefined || !content)) return reply;
    const message = reply?.error?.message ?? reply?.message;
    throw new GatewayError(
      status,
      message ?? `${this.url}${path} answered with status ${status} and no JSON`,
    );
  }

  private async send(method: string, path: string, body: unknown, options: CallOptions) {
    const request = /^https:/i.test(this.url) ? process.getBuiltinModule('node:https').request : requestHttp;
    const headers = {
      ...(this.key && { 'x-jev-key': this.key }),
      ...(body !== undefined && { 'content-type': 'application/json' }),
      ...options.headers,
    };
    const signal = AbortSignal.timeout(options.timeoutMs ?? 60_000);
    const outgoing = request(this.url + path, { method, headers, signal, agent: false });
    const [incoming] = (await once(outgoing.end(JSON.stringify(body)), 'response')) as [IncomingMessage];
    // From here on a failure also ends `incoming`, and is reported there.
    outgoing.on('error', () => {});
    return { status: incoming.statusCode!, content: await text(incoming) };
  }
}

function parseReply(content: string) {
  try {
    return JSON.parse(content);
  } catch {
    return undefined;
  }
}
