import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import { text as readText } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

export const JEV_KEY = 'dummy-jev-key';

const MODELS = /^(typesafe(-ai)?\/)?(jev(-latest|-preview|-1\.1[34](\.0|-free)?)?|nimble)$/;
const CHARACTERS_PER_TOKEN = 3;

export interface Question {
  readonly type: 'noul' | 'choice' | 'score';
  readonly instructions?: unknown;
  readonly criteria?: Record<string, unknown>;
}

export interface JevRequest {
  readonly headers: Record<string, unknown>;
  /** The body as it came. */
  readonly text: string;
  readonly model: string;
  readonly state: unknown;
  readonly questions: Record<string, Question>;
}

/**
 * A probability for a noul; an option, perhaps with its probability, for a choice; `raw` to send
 * anything. Undefined, or an option that is not on offer, leaves Jev undecided.
 */
export type Opinion =
  number | string | { choice: string; probability: number } | { raw: unknown } | undefined;
export type Script = (id: string, question: Question, request: JevRequest) => Opinion;

/** `stall` hangs in the middle of the body; `html` is a gateway's 502 page and `blocked` Cloudflare's 403. */
export type Fault =
  'hang' | 'stall' | 'reset' | 'garbage' | 'html' | 'blocked' | 401 | 402 | 403 | 429 | 500 | 529;

export interface MockJev {
  readonly url: string;
  /** Points a `jev` process here. */
  readonly env: { TYPESAFE_API_KEY: string; TYPESAFE_BASE_URL: string };
  /** The valid requests, whether or not a fault then struck. */
  readonly requests: JevRequest[];
  /** Why requests were refused as invalid. Tests should find it empty. */
  readonly refusals: string[];
  /** These three may be changed at any time. */
  script: Script;
  fault?: Fault;
  delayMs: number;
  /** Forgets the requests, and goes back to how it was started. */
  reset(): void;
  close(): Promise<void>;
}

export interface MockJevOptions extends Partial<Pick<MockJev, 'script' | 'fault' | 'delayMs'>> {
  /** `null` takes requests without a key, as a local endpoint does. */
  readonly key?: string | null;
  readonly maxOptions?: number;
  /** Leaves `confidence` out, as some resellers do. */
  readonly omitsConfidence?: boolean;
}

export interface Preferences {
  /** The tool to name. Without one, Jev says that no tool is needed. */
  readonly tool?: string | ((request: JevRequest) => string | undefined);
  readonly probability?: number;
  /** `debugging` by default, for which Claude is hinted. */
  readonly task?: string;
  /** The skill to name. Without one, nothing fits. */
  readonly skill?: string;
  /** Values for the closed arguments of a direct call, as text. */
  readonly args?: Record<string, string>;
}

/** A script for the routing worker's questions. Others, such as compaction's, go to `rest`. */
export const prefers =
  ({ tool, probability = 0.95, task = 'debugging', skill, args = {} }: Preferences, rest?: Script): Script =>
  (id, question, request) => {
    const name = typeof tool === 'function' ? tool(request) : tool;
    if (id === 'task') return task;
    if (id === 'needs_tool') return name ? 0.95 : 0.05;
    if (/^tool(:\d+)?$/.test(id)) return name && { choice: name, probability };
    if (/^skill(:\d+)?$/.test(id)) return skill;
    if (id.startsWith('skill_fits:')) return id === `skill_fits:${skill}` ? 0.9 : 0.05;
    if (id.startsWith('skill_gate:')) return id.endsWith(':prose') ? 0.1 : 0.9;
    if (id.startsWith('argument:')) return args[id.split(':').at(-1)!];
    return rest?.(id, question, request);
  };

type Answer = [status: number, body: unknown, headers?: Record<string, string>];

const typed = (status: number, type: string, message = type): Answer => [
  status,
  { detail: { error_type: type, message } },
];
const invalid = (...loc: string[]): Answer => [422, { detail: [{ loc: ['body', ...loc], type: 'missing' }] }];
const page = (status: number): Answer => [
  status,
  `<!DOCTYPE html>\n<html>\n<h1>Désolé, error ${status}</h1>\n</html>\n`,
  { 'content-type': 'text/html' },
];

const FAULTS: Record<string, Answer> = {
  garbage: [200, '{"answers": {"tool": ["\u0000'],
  html: page(502),
  blocked: page(403),
  401: typed(401, 'authentication_error'),
  402: typed(402, 'billing_error'),
  403: typed(403, 'authentication_error'),
  429: [429, { detail: 'Too many requests' }, { 'retry-after-ms': '200' }],
  500: [500, 'Internal Server Error'],
  529: [529, { detail: 'Overloaded' }],
};

const tokensIn = (value: unknown) => Math.ceil(JSON.stringify(value).length / CHARACTERS_PER_TOKEN);
const isText = (value: unknown) => typeof value === 'string' || (typeof value === 'object' && value !== null);

const hasLoneSurrogate = (value: unknown): boolean =>
  typeof value === 'string'
    ? /\p{Surrogate}/u.test(value)
    : isText(value) && Object.entries(value!).flat().some(hasLoneSurrogate);

function checkQuestion(id: string, { type, instructions, criteria }: Question, maxOptions: number) {
  if (!['noul', 'choice', 'score'].includes(type))
    return typed(400, 'api_usage_error', `Unknown type ${type}`);
  if (!isText(instructions)) return invalid('questions', id, 'instructions');
  const hasBoth = !criteria || (isText(criteria.true) && isText(criteria.false));
  if (type === 'noul') return hasBoth ? undefined : invalid('questions', id, 'criteria');
  const options = Object.keys(criteria ?? {}).length;
  if (options === 0) return invalid('questions', id, 'criteria');
  if (options > (type === 'score' ? 10 : maxOptions)) return [400, { detail: 'Too many options' }] as Answer;
}

function check({ model, state, questions }: JevRequest, maxOptions: number): Answer | undefined {
  if (typeof model !== 'string') return invalid('model');
  if (!isText(state)) return invalid('state');
  const asked = Object.entries(questions ?? {});
  if (asked.length === 0) return invalid('questions');
  if (!MODELS.test(model)) return typed(400, 'api_usage_error', 'Unknown model');
  if (hasLoneSurrogate([state, questions])) return typed(400, 'api_usage_error', 'Lone surrogate');
  const longest = Math.max(...asked.map(([, question]) => tokensIn(question)));
  if (tokensIn(state) + longest > 32_000 || tokensIn([state, questions]) > 64_000)
    return typed(400, 'max_tokens_exceeded');
  return asked.map(([id, question]) => checkQuestion(id, question, maxOptions)).find(Boolean);
}

const rounded = (value: number) => Math.round(value * 100) / 100;

function answer({ type, criteria = {} }: Question, opinion: Opinion, omitsConfidence = false): unknown {
  if (typeof opinion === 'object' && 'raw' in opinion) return opinion.raw;
  if (type === 'noul') return { type, noul: typeof opinion === 'number' ? rounded(opinion) : 0.5 };
  const options = Object.keys(criteria);
  const wish = typeof opinion === 'object' ? opinion : { choice: `${opinion}`, probability: 0.95 };
  const even = 1 / options.length;
  const isDecided = options.includes(wish.choice) && options.length > 1;
  const { choice, probability } = isDecided ? wish : { choice: options[0]!, probability: even };
  const others = (1 - probability) / (options.length - 1);
  const probabilities = Object.fromEntries(
    options.map((o) => [o, rounded(o === choice ? probability : others)]),
  );
  const confidence = omitsConfidence
    ? undefined
    : rounded(even === 1 ? 1 : (probability - even) / (1 - even));
  return { type, probabilities, confidence, ...(type === 'score' ? { score: +choice } : { choice }) };
}

function send(response: ServerResponse, [status, body, headers]: Answer): void {
  response.writeHead(status, {
    'content-type': 'application/json',
    'x-typesafe-request-id': 'req_1',
    ...headers,
  });
  response.end(typeof body === 'string' ? body : JSON.stringify(body));
}

function parse(text: string): object {
  try {
    return JSON.parse(text);
  } catch {
    return {};
  }
}

/** Serves Jev's API on loopback, and refuses what the real one is documented or reported to refuse. */
export async function startMockJev(options: MockJevOptions = {}): Promise<MockJev> {
  const { key = JEV_KEY, maxOptions = 255, script = () => undefined, fault, delayMs = 0 } = options;

  function refusalOf(route: string, request: JevRequest): Answer | undefined {
    const { authorization, 'content-type': type } = request.headers;
    if (!/^POST .*\/(v1\/systemone|alpha\/decisions)$/.test(route)) return [404, { detail: 'Not Found' }];
    if (key && authorization !== `Bearer ${key}`) return FAULTS[authorization ? 401 : 403];
    return type === 'application/json' ? check(request, maxOptions) : invalid();
  }

  async function serve(route: string, request: JevRequest, response: ServerResponse): Promise<unknown> {
    const refusal = refusalOf(route, request);
    if (refusal) {
      mock.refusals.push(JSON.stringify(refusal));
      return send(response, refusal);
    }
    mock.requests.push(request);
    if (mock.delayMs > 0) await sleep(mock.delayMs);
    if (mock.fault === 'hang') return;
    if (mock.fault === 'stall') return response.writeHead(200).write('{"answers":');
    if (mock.fault === 'reset') return response.destroy();
    if (mock.fault) return send(response, FAULTS[mock.fault]!);
    const answers = Object.entries(request.questions).map(([id, question]) => [
      id,
      answer(question, mock.script(id, question, request), options.omitsConfidence),
    ]);
    const usage = { input_tokens: Math.ceil(request.text.length / CHARACTERS_PER_TOKEN), output_tokens: 70 };
    send(response, [200, { model: 'jev-1.14.0', answers: Object.fromEntries(answers), usage }]);
  }

  const server = createServer(async (incoming, response) => {
    const text = await readText(incoming).catch(() => '');
    const request = { ...parse(text), text, headers: incoming.headers } as JevRequest;
    await serve(`${incoming.method} ${incoming.url}`, request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as { port: number }).port}`;
  const mock: MockJev = {
    url,
    env: { TYPESAFE_API_KEY: key ?? '', TYPESAFE_BASE_URL: url },
    requests: [],
    refusals: [],
    script,
    fault,
    delayMs,
    reset() {
      mock.requests.length = mock.refusals.length = 0;
      Object.assign(mock, { script, fault, delayMs });
    },
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
  return mock;
}
