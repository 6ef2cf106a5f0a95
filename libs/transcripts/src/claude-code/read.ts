import { randomUUID } from 'node:crypto';
import { messagesUsage } from '@jev/adapters/usage';
import { contextTokens, type Block } from '@jev/conversation';
import { call, instruction, prose, thinking } from '@jev/conversation/build';
import { opaque, resultOf, userText } from '../blocks.ts';
import type { Line } from '../lines.ts';
import type { Request, Session } from '../transcript.ts';
import { fields, list, text, time, type Fields } from '../values.ts';
import { Branches } from './branches.ts';

const MAIN = '';

export const isClaudeCodeLine = ({ type, message }: Fields): boolean =>
  (type === 'user' || type === 'assistant') && 'content' in fields(message);

const partsOf = ({ content }: Fields) => list(typeof content === 'string' ? [{ text: content }] : content);

function replyBlock(part: Fields): Block {
  const [said, id, signature] = [text(part.text), text(part.id), text(part.signature ?? part.data)];
  if (said !== undefined) return prose(said);
  if (part.type === 'tool_use' && id)
    return call(id, text(part.name) ?? '', JSON.stringify(fields(part.input)));
  return signature === undefined ? opaque('model', JSON.stringify(part).length) : thinking(signature);
}

function inputBlock(part: Fields, isMeta: boolean): Block {
  const [said, id] = [text(part.text), text(part.tool_use_id)];
  if (id) return resultOf(id, part.content, part.is_error === true);
  if (said === undefined) return opaque('client');
  return isMeta ? instruction(said) : userText(said);
}

class Reader {
  readonly #requests = new Map<string, Request>();
  readonly #agents = new Map<string, Branches>();
  readonly #all: Branches[] = [];
  readonly #lastInputAt = new Map<string, number | undefined>();
  #sessionId: string | undefined;
  #cwd: string | undefined;

  read(line: Fields, start: number): void {
    const agent = line.isSidechain === true ? (text(line.agentId) ?? 'subagent') : MAIN;
    if (line.subtype === 'compact_boundary') this.#begin(agent, start);
    const branches = this.#agents.get(agent) ?? this.#begin(agent, 0);
    const uuid = text(line.uuid);
    if (uuid && branches.has(uuid)) return;
    this.#sessionId = text(line.sessionId) ?? this.#sessionId;
    this.#cwd ??= text(line.cwd);

    const isMessage = isClaudeCodeLine(line);
    if (isMessage) this.#readMessage(line, agent, branches);
    else if (line.type === 'progress') this.#readProgress(fields(line.data), start);
    if (uuid) branches.note(line, isMessage);
  }

  finish(): Session {
    const histories = this.#all.map((branches) => branches.history(this.#requests));
    // A subagent's own file has no main agent.
    const current = this.#agents.get(MAIN)?.hasMessages ? this.#agents.get(MAIN)! : this.#all.at(-1)!;
    return {
      client: 'claude-code',
      id: this.#sessionId,
      cwd: this.#cwd,
      requests: [...this.#requests.values()],
      histories: histories.filter(({ blocks }) => blocks.length > 0),
      current: histories[this.#all.indexOf(current)]!,
      currentStart: current.start,
      lastLine: current.lastLine,
    };
  }

  #begin(agent: string, start: number): Branches {
    const branches = new Branches(start);
    this.#agents.set(agent, branches);
    this.#all.push(branches);
    return branches;
  }

  /** Older versions write a subagent's messages into its parent's file, as reports of progress. */
  #readProgress({ type, agentId, message }: Fields, start: number): void {
    if (type !== 'agent_progress' || !isClaudeCodeLine(fields(message))) return;
    this.read({ ...fields(message), isSidechain: true, agentId }, start);
  }

  #readMessage(line: Fields, agent: string, branches: Branches): void {
    const message = fields(line.message);
    if (line.type === 'user') {
      const blocks = partsOf(message).map((part) => inputBlock(part, line.isMeta === true));
      branches.addInput(blocks, line.parentUuid);
      this.#lastInputAt.set(agent, time(line.timestamp));
    } else if (line.isApiErrorMessage !== true) {
      const id = text(message.id) ?? text(line.uuid) ?? randomUUID();
      branches.addReply(partsOf(message).map(replyBlock), id, !this.#requests.has(id));
      this.#bill(id, message, this.#lastInputAt.get(agent) ?? time(line.timestamp) ?? 0);
    }
  }

  /** Each of a reply's lines repeats its usage, with the output counted so far. */
  #bill(id: string, { model, usage: reported }: Fields, at: number): void {
    const { iterations, ...totals } = fields(reported);
    const usage = messagesUsage({ ...totals, iterations: list(iterations) });
    const known = this.#requests.get(id);
    if (contextTokens(usage) === 0 || (known && known.usage.output >= usage.output)) return;
    this.#requests.set(id, { id, model: text(model) ?? 'unknown', at: known?.at ?? at, usage });
  }
}

export function readClaudeCode(lines: Iterable<Line>): Session {
  const reader = new Reader();
  for (const { value, start } of lines) if (value) reader.read(value, start);
  return reader.finish();
}
