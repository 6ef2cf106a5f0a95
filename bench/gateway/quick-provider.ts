import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';

export const frame = (event: { type: string; [field: string]: unknown }) =>
  `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`;

const BYTES_PER_TOKEN = 4;
const NEW_TOKENS = 200;

/** A Messages stream that thinks and calls a tool, for a prompt that was nearly all cached. */
export function replyEvents(requestBytes: number): string[] {
  const cached = Math.round(requestBytes / BYTES_PER_TOKEN);
  const usage = {
    input_tokens: 1,
    cache_read_input_tokens: cached,
    cache_creation_input_tokens: NEW_TOKENS,
    output_tokens: 1,
  };
  const blocks = [
    [
      { type: 'thinking', thinking: '', signature: '' },
      { type: 'signature_delta', signature: randomBytes(90).toString('base64') },
    ],
    [
      { type: 'tool_use', id: `toolu_${randomBytes(12).toString('hex')}`, name: 'Bash', input: {} },
      { type: 'input_json_delta', partial_json: '{"command":"git status"}' },
    ],
  ];
  return [
    {
      type: 'message_start',
      message: { id: 'msg_1', type: 'message', role: 'assistant', model: 'm', content: [], usage },
    },
    ...blocks.flatMap(([content_block, delta], index) => [
      { type: 'content_block_start', index, content_block },
      { type: 'content_block_delta', index, delta },
      { type: 'content_block_stop', index },
    ]),
    { type: 'message_delta', delta: { stop_reason: 'tool_use' }, usage: { output_tokens: 40 } },
    { type: 'message_stop' },
  ].map(frame);
}

export type Answer = (response: ServerResponse, requestBytes: number, request: IncomingMessage) => unknown;

/** Counts a request's bytes without reading them, so that its own time hides nothing. */
export async function startQuickProvider(
  port: number,
  answer: Answer = (response, bytes) => response.end(replyEvents(bytes).join('')),
) {
  const server = createServer({ keepAliveTimeout: 600_000 }, (request, response) => {
    let bytes = 0;
    request.on('data', (chunk: Buffer) => (bytes += chunk.length));
    request.on('end', () =>
      answer(response.writeHead(200, { 'content-type': 'text/event-stream' }), bytes, request),
    );
  });
  await once(server.listen({ port, host: '127.0.0.1', backlog: 2048 }), 'listening');
  return { url: `http://127.0.0.1:${port}`, close: () => server.close().closeAllConnections() };
}
