import { NO_USAGE, type Block, type CacheLifetime, type Conversation, type Usage } from '@jev/conversation';
import { conversationOf, instruction, prompt, prose, thinking } from '@jev/conversation/build';
import { ModelTable } from '@jev/economics';
import { decide, settle, settleAsIf } from '../policy/index.ts';
import { NEW_STANDING } from '../policy/standing.ts';
import { Proposer } from '../proposer.ts';
import { atOnce } from '../work.ts';
import { log, ran } from './histories.ts';

export const MINUTE = 60_000;
const SYSTEM = instruction('Be careful. '.repeat(150));

export interface SessionOptions {
  readonly model?: string;
  readonly lifetime?: CacheLifetime;
  readonly thinks?: boolean;
  readonly offersRecall?: boolean;
  /** Changes what the provider reports. */
  readonly distort?: (usage: Usage) => Usage;
}

/** Plays requests through the policy, against a provider that follows the cache model at three bytes a token. */
export class Session {
  standing = NEW_STANDING;
  conversation!: Conversation;
  readonly blocks: Block[] = [];
  readonly decisions: ReturnType<typeof decide>[] = [];
  readonly candidates = new Map();
  readonly refused = [];
  readonly #proposer = new Proposer();
  #at = 0;
  #sent = { tokens: 0, at: -Infinity };

  constructor(readonly options: SessionOptions = {}) {
    this.#request([prompt('Fix the build')]);
  }

  get last() {
    return this.decisions.at(-1)!;
  }

  get batches() {
    return this.decisions.filter(({ edits }) => edits.length);
  }

  wait(ms: number): this {
    this.#at += ms;
    return this;
  }

  /** Each step is a call and a result of this many bytes. */
  work(steps: number, bytes = 12_000, ...after: Block[]): this {
    for (let i = 0; i < steps; i++) {
      const id = `c${this.blocks.length}`;
      this.#request([...this.#thought(), ...ran(id, log(id, bytes)), ...after]);
    }
    return this;
  }

  say(text = 'Go on'): this {
    return this.#request([...this.#thought(), prose('Done.'), prompt(text)]);
  }

  #thought = () => (this.options.thinks ? [thinking(`${this.blocks.length}`.padEnd(1000, '.'))] : []);

  #request(added: Block[]): this {
    const { model = 'claude-opus-5-6', lifetime = 'short', offersRecall = true, distort } = this.options;
    const spec = new ModelTable().lookup(model);
    const format = model.startsWith('gpt') ? 'responses' : 'messages';
    const last = this.blocks.push(...added) - 1;
    const marks = [
      ['preamble', 0],
      ['preamble', 1],
      ['history', last],
    ] as const;
    const breakpoints =
      format === 'messages' ? marks.map(([part, block]) => ({ part, block, lifetime })) : [];
    const tools = offersRecall ? [{ name: 'jev_recall' }] : [];
    const traits = { format, model, tools, breakpoints, preamble: [instruction('Hi'), SYSTEM] };
    const conversation = (this.conversation = conversationOf(
      [...this.blocks],
      traits as never,
      this.conversation,
    ));

    const at = (this.#at += 5000);
    const tokens = Math.round([SYSTEM, ...this.blocks].reduce((bytes, { size }) => bytes + size, 0) / 3);
    const isWarm = at - this.#sent.at < (lifetime === 'long' ? spec.cache.longMs : spec.cache.shortMs);
    const cacheRead = isWarm ? this.#sent.tokens : 0;
    const direct = {
      ...NO_USAGE,
      cacheRead,
      cacheWrite: tokens - cacheRead,
      output: this.options.thinks ? 340 : 10,
    };
    this.#sent = { tokens, at };

    const moment = { conversation, step: conversation.steps.length - 1, at, spec, standing: this.standing };
    this.decisions.push(decide(moment, this));
    const { standing, usage } = settleAsIf(moment, this.last, direct);
    this.standing = distort ? settle(moment, this.last, distort(usage)).standing : standing;
    atOnce(this.#proposer.read(conversation, { tool: 'jev_recall', idOf: (id) => `r${id}` }));
    for (const each of this.#proposer.propose(this.#proposer.takeChanges(), this.candidates))
      this.candidates.set(each.stub.callId, each);
    return this;
  }
}
