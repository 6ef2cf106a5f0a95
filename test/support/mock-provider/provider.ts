import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { WireFormat } from '@jev/conversation';
import { listenOnLoopback } from '../ports.ts';
import { chat } from './chat.ts';
import { gemini } from './gemini.ts';
import { receive, sendRaw, streamOf } from './http.ts';
import { messages } from './messages.ts';
import { PromptCache } from './prompt-cache.ts';
import { responses } from './responses.ts';
import type { Accepted, Dialect, ModelRequest, Part, RawAnswer, RecordedRequest, Script } from './types.ts';
import { argumentsOf, demand, Refused, tokensIn } from './wire.ts';

const DIALECTS = { messages, responses, chat, gemini };

export interface ProviderOptions {
  /** Says "Done." by default. */
  readonly script?: Script;
  /** Scales cache lifetimes, like JEV_TIME_SCALE. */
  readonly timeScale?: number;
  /** Longer prompts are refused. */
  readonly windowTokens?: number;
  /** False keeps only refusals, for long runs. */
  readonly record?: boolean;
}

/** An error in a provider's own shape. */
export const errorAnswer = (
  format: WireFormat,
  status: number,
  message: string,
  headers = {},
): RawAnswer => ({
  status,
  headers,
  body: DIALECTS[format].errorBody(status, message),
});

const isFromModel = (part: Part | undefined) => /^(assistant|thinking|call)$/.test(part?.kind ?? '');
const promptTokens = ({ segments }: Accepted) =>
  segments.reduce((sum, { content }) => sum + tokensIn(content), 0);

/** Serves all four formats on one port, and refuses what their providers are documented to refuse. */
export class MockProvider {
  url = '';
  script: Script;
  /** Everything received, on any path. */
  readonly requests: RecordedRequest[] = [];
  /** The requests that reached the script. */
  readonly turns: ModelRequest[] = [];
  /** Why each refused request was refused. Clients hide refusals, so tests assert that this is empty. */
  readonly refusals: string[] = [];
  readonly cache: PromptCache;

  private readonly queued: RawAnswer[] = [];
  private readonly server = createServer({ keepAliveTimeout: 120_000 }, (incoming, response) =>
    this.serve(incoming, response).catch((error) => {
      if (response.destroyed) return;
      this.refusals.push(`The mock or its script failed: ${error.stack}`);
      response.destroy();
    }),
  ).on('upgrade', (_, socket) => socket.end('HTTP/1.1 426 Upgrade Required\r\ncontent-length: 0\r\n\r\n'));

  constructor(private readonly options: ProviderOptions) {
    this.script = options.script ?? (() => ({ text: 'Done.' }));
    this.cache = new PromptCache(options.timeScale ?? 1);
  }

  async listen(): Promise<this> {
    this.url = `http://127.0.0.1:${await listenOnLoopback(this.server)}`;
    return this;
  }

  /** Answers the next requests, whatever their path, in these ways and without any check. */
  answerNext(...answers: RawAnswer[]): void {
    this.queued.push(...answers);
  }

  /** Forgets what was received, queued and cached. */
  reset(): void {
    for (const list of [this.requests, this.turns, this.refusals, this.queued]) list.length = 0;
    this.cache.clear();
  }

  async close(): Promise<void> {
    this.server.close().closeAllConnections();
    await once(this.server, 'close');
  }

  private async serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const request = await receive(incoming, response);
    if (this.options.record !== false) this.requests.push(request);
    await sendRaw(this.queued.shift() ?? (await this.answer(request)), response, request);
  }

  private async answer(request: RecordedRequest): Promise<RawAnswer> {
    const path = request.path.split('?')[0]!;
    if (path.endsWith('/api/hello')) return { status: 200 };
    if (path.endsWith('/models')) return { status: 200, body: { object: 'list', data: [], models: [] } };
    const dialect = Object.values(DIALECTS).find((each) => each.path.test(path));
    if (!dialect || request.method !== 'POST') return errorAnswer('messages', 404, 'Not found');

    let accepted: Accepted;
    try {
      accepted = this.accept(dialect, request);
    } catch (error) {
      const reason = error instanceof Refused ? error.message : `Malformed request: ${error}`;
      this.refusals.push(reason);
      return errorAnswer(dialect.format, 400, reason);
    }
    if (path.endsWith('/count_tokens'))
      return { status: 200, body: { input_tokens: promptTokens(accepted) } };
    if (path.endsWith(':countTokens')) return { status: 200, body: { totalTokens: promptTokens(accepted) } };
    return this.reply(this.turnOf(request, dialect, accepted), accepted);
  }

  private accept(dialect: Dialect, request: RecordedRequest): Accepted {
    demand(request.body, 'The request body is not valid JSON');
    const accepted = dialect.accept(request);
    demand(
      accepted.parts.every(({ text }) => !/\p{Surrogate}/u.test(text)),
      'The request body is not valid JSON: lone surrogate',
    );
    const [tokens, window] = [promptTokens(accepted), this.options.windowTokens ?? Infinity];
    demand(tokens <= window, `prompt is too long: ${tokens} tokens > ${window} maximum`);
    return accepted;
  }

  private turnOf(request: RecordedRequest, { format }: Dialect, accepted: Accepted): ModelRequest {
    const { model, isStream, tools, forcedTool, parts, droppedThinking = 0 } = accepted;
    return Object.assign(request, {
      format,
      model,
      isStream,
      tools,
      forcedTool,
      parts,
      droppedThinking,
      step: parts.filter((part, i) => isFromModel(part) && !isFromModel(parts[i - 1])).length,
      results: parts.filter(({ kind }) => kind === 'result'),
      text: parts.map(({ text }) => text).join('\n'),
      usage: this.cache.use(accepted),
    });
  }

  private async reply(turn: ModelRequest, { render }: Accepted): Promise<RawAnswer> {
    if (this.options.record !== false) this.turns.push(turn);
    const reply = await this.script(turn);
    if (typeof reply === 'function' || 'status' in reply) return reply;
    turn.reply = reply;
    const output = 10 + tokensIn([reply.text, ...(reply.calls ?? []).map(argumentsOf)].join(''));
    const { whole, events } = render(reply, Object.assign(turn.usage, { output }, reply.usage));
    return turn.isStream ? streamOf(events, reply.eventGapMs) : { status: 200, body: whole };
  }
}

export const startMockProvider = (options: ProviderOptions = {}): Promise<MockProvider> =>
  new MockProvider(options).listen();
