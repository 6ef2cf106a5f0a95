import { UserError } from '@jev/config/user-error';
import { createJevClient, endpointAt, JevError, type Json, type Questions } from '@jev/jev-client/light';
import { maskJson } from '@jev/jev-client/mask';
import type {
  JevAsker,
  JevClientOptions,
  JevQuestions,
  JevRequest,
  JevResponse,
  JevState,
} from './jev-types.ts';

const keyOf = ({ apiKey }: JevClientOptions) => apiKey ?? process.env.TYPESAFE_API_KEY;

/** An endpoint of the caller's own may need no key. */
export const isReachable = (options: JevClientOptions): boolean => Boolean(keyOf(options) || options.baseUrl);

/** Asks Jev over HTTP, with secrets masked, a deadline and one retry. */
export class JevClient implements JevAsker {
  readonly #client;

  constructor(options: JevClientOptions = {}) {
    const baseUrl = options.baseUrl ?? (process.env.TYPESAFE_BASE_URL || undefined);
    this.#client = isReachable(options) && createJevClient({ ...options, apiKey: keyOf(options), baseUrl });
  }

  async ask(state: JevState, questions: JevQuestions): Promise<JevResponse> {
    if (!this.#client) throw new UserError('Jev needs a key: pass apiKey, or set TYPESAFE_API_KEY');
    const { answers, model, inputTokens } = await this.#client.ask(state as Json, questions as Questions);
    return { answers: answers as JevResponse['answers'], model, usage: { input_tokens: inputTokens } };
  }
}

/** What a transport of your own must send. Secrets in it are masked. */
export function buildJevRequest(
  { apiKey, model, baseUrl }: Omit<JevClientOptions, 'fetch'>,
  state: JevState,
  questions: JevQuestions,
): JevRequest {
  const endpoint = endpointAt('typesafe', { model, address: baseUrl });
  const masked = { state: maskJson(state as Json, true), questions: maskJson(questions as object as Json) };
  return {
    url: endpoint.url,
    method: 'POST',
    headers: { 'content-type': 'application/json', ...(apiKey && { authorization: `Bearer ${apiKey}` }) },
    body: JSON.stringify({ model: endpoint.model, ...masked }),
  };
}

/** Throws unless the reply is a success that holds answers. */
export function parseJevResponse(status: number, ok: boolean, text: string): JevResponse {
  if (!ok) throw new JevError('rejected', `HTTP ${status}`);
  try {
    const response: JevResponse = JSON.parse(text);
    if (response.answers && typeof response.answers === 'object') return response;
  } catch {
    // Reported below, in words that quote nothing from outside.
  }
  throw new JevError('bad_answer');
}
