import { responsesUsage } from '@jev/adapters/usage';
import { contextTokens, isFromModel, type Block } from '@jev/conversation';
import { call, instruction, prose, thinking } from '@jev/conversation/build';
import { opaque, resultOf, userText } from '../blocks.ts';
import type { Line } from '../lines.ts';
import type { Request, Session } from '../transcript.ts';
import { fields, list, text, time, type Fields } from '../values.ts';

const SPEAKERS = new Map<unknown, (said: string) => Block>([
  ['user', userText],
  ['assistant', prose],
]);

export const isCodexLine = ({ type, payload }: Fields): boolean =>
  (type === 'session_meta' || type === 'response_item') && payload !== undefined;

function blocksOf(item: Fields): Block[] {
  const [type = '', id, signature] = [text(item.type), text(item.call_id), text(item.encrypted_content)];
  if (type === 'message') {
    return list(item.content).map(({ text: said }) =>
      typeof said === 'string' ? (SPEAKERS.get(item.role) ?? instruction)(said) : opaque('client'),
    );
  }
  if (type === 'reasoning') return [thinking(signature ?? '')];
  if (id && (type === 'function_call' || type === 'custom_tool_call')) {
    return [call(id, text(item.name) ?? '', text(item.arguments ?? item.input) ?? '')];
  }
  if (id && type.endsWith('_call_output')) return [resultOf(id, item.output, false)];
  return [opaque(type.endsWith('_call') ? 'model' : 'client', JSON.stringify(item).length)];
}

class Reader {
  readonly #requests = new Map<string, Request>();
  readonly #histories = [{ blocks: [] as Block[], requests: new Map<Block, Request>() }];
  #currentStart = 0;
  #meta: Fields | undefined;
  #model = 'unknown';
  #turnId: string | undefined;
  #totals: string | undefined;
  #hasUsageRecords = false;
  #lastInputAt = 0;
  /** The latest reply, until its usage has been read. */
  #unbilled: { block: Block; at: number } | undefined;

  get #current() {
    return this.#histories.at(-1)!;
  }

  read({ type, payload: value, timestamp }: Fields, start: number): void {
    const payload = fields(value);
    if (type === 'session_meta') this.#meta ??= payload;
    else if (type === 'turn_context') this.#enterTurn(payload);
    else if (type === 'response_item') this.#add(payload, time(timestamp));
    else if (type === 'compacted') this.#restart(payload, start);
    else if (type === 'token_usage_record') this.#readUsageRecord(payload);
    else if (payload.type === 'token_count') this.#readTokenCount(fields(payload.info));
    else if (payload.type === 'thread_rolled_back') this.#rollBack(payload.num_turns);
  }

  finish(): Session {
    return {
      client: 'codex',
      id: text(this.#meta?.id),
      cwd: text(this.#meta?.cwd),
      requests: [...this.#requests.values()],
      histories: this.#histories.filter(({ blocks }) => blocks.length > 0),
      current: this.#current,
      currentStart: this.#currentStart,
    };
  }

  #enterTurn({ model, turn_id }: Fields): void {
    this.#model = text(model) ?? this.#model;
    this.#turnId = text(turn_id);
  }

  #add(item: Fields, at: number | undefined): void {
    const { blocks } = this.#current;
    for (const block of blocksOf(item)) {
      const previous = blocks.at(-1);
      if (!isFromModel(block)) this.#lastInputAt = at ?? this.#lastInputAt;
      else if (!previous || !isFromModel(previous)) this.#unbilled = { block, at: this.#lastInputAt };
      blocks.push(block);
    }
  }

  #restart({ replacement_history, message }: Fields, start: number): void {
    const summary = text(message);
    const blocks = list(replacement_history).flatMap(blocksOf);
    if (blocks.length === 0 && summary) blocks.push(instruction(summary));
    this.#histories.push({ blocks, requests: new Map() });
    this.#currentStart = start;
    this.#unbilled = undefined;
  }

  #rollBack(turns: unknown): void {
    const { blocks, requests } = this.#current;
    for (let left = typeof turns === 'number' ? turns : 0; left > 0 && blocks.length > 0;) {
      const block = blocks.pop()!;
      requests.delete(block);
      if (block.kind === 'prompt' && blocks.at(-1)?.kind !== 'prompt') left--;
    }
    this.#unbilled = undefined;
  }

  #readUsageRecord({ response_id, usage, model }: Fields): void {
    this.#hasUsageRecords = true;
    const id = text(response_id) || `${this.#turnId}/${this.#requests.size}`;
    this.#bill(id, fields(usage), text(model));
  }

  /** All that older versions record. It is repeated, with the same totals, whenever rate limits change. */
  #readTokenCount({ total_token_usage, last_token_usage }: Fields): void {
    const totals = JSON.stringify(total_token_usage);
    if (this.#hasUsageRecords || totals === undefined || totals === this.#totals) return;
    this.#totals = totals;
    this.#bill(`${this.#turnId ?? text(this.#meta?.id)}/${totals}`, fields(last_token_usage));
  }

  #bill(id: string, counts: Fields, model = this.#model): void {
    const details = {
      cached_tokens: counts.cached_input_tokens,
      cache_write_tokens: counts.cache_write_input_tokens,
    };
    const usage = responsesUsage({ ...counts, input_tokens_details: details as Record<string, number> });
    if (contextTokens(usage) === 0 || this.#requests.has(id)) return;
    const request = { id, model, at: this.#unbilled?.at ?? this.#lastInputAt, usage };
    this.#requests.set(id, request);
    if (this.#unbilled) this.#current.requests.set(this.#unbilled.block, request);
    this.#unbilled = undefined;
  }
}

export function readCodex(lines: Iterable<Line>): Session {
  const reader = new Reader();
  for (const { value, start } of lines) if (value) reader.read(value, start);
  return reader.finish();
}
