import { randomUUID } from 'node:crypto';
import type { WireFormat } from '@jev/conversation';
import { claudeCode } from './agent-formats/claude-code.ts';
import { codex } from './agent-formats/codex.ts';
import type { AgentTool, ClientFormat, MadeCall, Setup } from './agent-formats/format.ts';
import { geminiCli } from './agent-formats/gemini-cli.ts';
import { opencode } from './agent-formats/opencode.ts';
import type { Json } from './mock-provider/index.ts';

export { tool } from './agent-formats/format.ts';

const CLIENTS = { messages: claudeCode, responses: codex, chat: opencode, gemini: geminiCli };

export interface AgentOptions extends Partial<Omit<Setup, 'tools'>> {
  url: string;
  readonly format: WireFormat;
  /** Offered besides the client's own. */
  readonly tools?: readonly AgentTool[];
  readonly headers?: Record<string, string>;
  /** Replaces top-level fields of each request. */
  readonly fields?: Json;
  /** Gives each call's result. */
  readonly runTool?: (call: MadeCall) => string | Promise<string>;
}

export interface Step {
  readonly status: number;
  readonly headers: Record<string, string>;
  /** The bytes that were sent, and the text that came back. */
  readonly sent: Buffer;
  readonly received: string;
  /** False after an error or an unfinished stream, which leave the history as it was. */
  readonly isAnswered: boolean;
  readonly text: string;
  readonly calls: readonly MadeCall[];
}

export const eventsIn = (stream: string): Json[] =>
  [...stream.matchAll(/^data: (\{.*)$/gm)].map(([, json]) => JSON.parse(json!));

/** Plays a client's side: it keeps its own history, knows nothing of edits, and resends it all each time. */
export class ScriptedAgent {
  /** In the format's own items. */
  history: Json[] = [];
  /** May be changed between steps, to switch the model or the gateway. */
  options: AgentOptions & { session: string };
  /** The history's length at each answered request. */
  private lengths: number[] = [];
  private readonly client: ClientFormat;

  constructor(options: AgentOptions) {
    this.options = { session: randomUUID(), ...options };
    this.client = CLIENTS[options.format];
  }

  /** Adds a prompt without sending it. */
  say(text: string): this {
    this.history.push(...this.client.prompt(text));
    return this;
  }

  /** The request that `step` would send. */
  request(): { path: string; headers: Record<string, string>; body: Buffer } {
    const { client, options } = this;
    const defaults = {
      model: client.defaultModel,
      system: 'You are a coding agent.',
      offersRecall: true,
      stream: true,
      thinking: true,
    };
    const setup = { ...defaults, ...options, tools: [...client.tools, ...(options.tools ?? [])] };
    const { path, headers, body } = client.request(setup, this.history);
    return {
      path,
      headers: { 'content-type': 'application/json', ...headers, ...options.headers },
      body: Buffer.from(JSON.stringify({ ...body, ...options.fields })),
    };
  }

  /** Sends the history once, then adds the reply and the results of its calls. */
  async step(signal?: AbortSignal): Promise<Step> {
    const { path, headers, body: sent } = this.request();
    const response = await fetch(this.options.url + path, { method: 'POST', headers, body: sent, signal });
    const received = await response.text();
    const seen = { status: response.status, headers: Object.fromEntries(response.headers), sent, received };
    const reply = response.ok ? this.replyIn(received) : undefined;
    if (!reply) return { ...seen, isAnswered: false, text: '', calls: [] };

    const { text, calls } = this.client.read(reply);
    const { runTool = () => 'ok' } = this.options;
    const results = await Promise.all(calls.map(async (call) => ({ call, text: await runTool(call) })));
    this.lengths.push(this.history.length);
    this.history.push(...reply, ...(calls.length ? this.client.results(results) : []));
    return { ...seen, isAnswered: true, text, calls };
  }

  /** A whole user turn: steps until a reply calls no tool. Throws if a request goes unanswered. */
  async ask(prompt: string, maxSteps = 500): Promise<Step[]> {
    this.say(prompt);
    for (const steps: Step[] = []; steps.length < maxSteps;) {
      const step = await this.step();
      if (!step.isAnswered) throw new Error(`Step ${steps.length} got ${step.status}: ${step.received}`);
      steps.push(step);
      if (!step.calls.length) return steps;
    }
    throw new Error(`The turn did not end in ${maxSteps} steps`);
  }

  /** Forgets the last replies and all that followed them, so that the next step repeats an earlier request. */
  rewind(replies = 1): this {
    this.history.length = this.lengths.splice(-replies)[0] ?? this.history.length;
    return this;
  }

  /** Throws the last reply away and sends its request again. */
  retry(): Promise<Step> {
    return this.rewind().step();
  }

  /** A new session that goes on from the same history. */
  fork(options: Partial<AgentOptions> = {}): ScriptedAgent {
    const copy = new ScriptedAgent({ ...this.options, session: randomUUID(), ...options });
    copy.history = [...this.history];
    copy.lengths = [...this.lengths];
    return copy;
  }

  private replyIn(received: string): Json[] | undefined {
    return this.options.stream === false
      ? this.client.replyFromBody(JSON.parse(received))
      : this.client.replyFromEvents(eventsIn(received));
  }
}
