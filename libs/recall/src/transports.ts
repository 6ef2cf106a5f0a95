import type { IncomingHttpHeaders } from 'node:http';
import { createMcpHandler } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { createRecallServer, type FindOriginal } from './server.ts';

export interface HttpRequest {
  readonly method: string;
  readonly headers: IncomingHttpHeaders;
  /** Parsed JSON. */
  readonly body: unknown;
}

/** Answers one request over streamable HTTP. It keeps no session, so any gateway can answer any call. */
export function answerOverHttp(
  { method, headers, body }: HttpRequest,
  find: FindOriginal,
): Promise<Response> {
  const request = new Request('http://localhost/mcp', { method, headers: headers as Record<string, string> });
  const handler = createMcpHandler(() => createRecallServer(find), { maxSubscriptions: 0 });
  return handler.fetch(request, { parsedBody: body });
}

/** Serves until standard input closes. */
export function serveOverStdio(find: FindOriginal): void {
  serveStdio(() => createRecallServer(find));
}
