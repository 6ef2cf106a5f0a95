import { simulate } from '@jev/compaction/policy';
import { UserError } from '@jev/config/user-error';
import { contextTokens } from '@jev/conversation';
import { conversationOf } from '@jev/conversation/build';
import { dollarsFor, type ModelTable } from '@jev/economics';
import { readContent } from './file.ts';
import { isList } from './messages.ts';
import { ARRAY_IS_NO_SESSION, readSession } from './session.ts';
import type { History, Request, Session } from './transcript.ts';

export interface ModelEstimate {
  /** `other` stands for all that the model table lacks, whose prices are stand-ins. */
  readonly model: string;
  requests: number;
  directDollars: number;
  relayedDollars: number;
  /** Input tokens, cached or not. */
  directTokens: number;
  relayedTokens: number;
}

export interface Estimate {
  readonly transcripts: number;
  /** The costliest first. */
  readonly models: readonly ModelEstimate[];
  readonly unknownModels: readonly string[];
  /** Why each file or line that does not count was left out. */
  readonly skipped: readonly string[];
}

/** Adds up what sessions cost, and what the gateway's policy would have made of that. */
export class Estimator {
  readonly #counted = new Set<string>();
  readonly #byModel = new Map<string, ModelEstimate>();
  readonly #unknownModels = new Set<string>();
  readonly #skipped: string[] = [];
  #transcripts = 0;

  constructor(private readonly models: ModelTable) {}

  async addFile(path: string): Promise<void> {
    try {
      const content = await readContent(path);
      if (isList(content)) throw new UserError(`${path} ${ARRAY_IS_NO_SESSION}`);
      const session = readSession(content, (line) =>
        this.#skipped.push(`line ${line} of ${path} is damaged`),
      );
      if (!session) throw new UserError(`${path} is not a Claude Code or Codex transcript`);
      if (session.requests.length === 0) throw new UserError(`${path} records no usage`);
      this.#add(session);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.#skipped.push(error.message);
    }
  }

  result(): Estimate {
    return {
      transcripts: this.#transcripts,
      models: [...this.#byModel.values()].sort((a, b) => b.directDollars - a.directDollars),
      unknownModels: [...this.#unknownModels].sort(),
      skipped: this.#skipped,
    };
  }

  /** A request outside every history, such as one on an abandoned branch, counts at its full cost. */
  #add(session: Session): void {
    const fresh = new Set(session.requests.filter(({ id }) => !this.#counted.has(id)));
    for (const request of fresh) this.#count(request);
    for (const history of session.histories) this.#replay(history, session, fresh);
    this.#transcripts++;
  }

  #count({ id, model, usage }: Request): void {
    const spec = this.models.lookup(model);
    if (!spec.isKnown) this.#unknownModels.add(model);
    const [row, dollars, tokens] = [this.#rowOf(spec.label), dollarsFor(usage, spec), contextTokens(usage)];
    this.#counted.add(id);
    row.requests++;
    row.directDollars += dollars;
    row.relayedDollars += dollars;
    row.directTokens += tokens;
    row.relayedTokens += tokens;
  }

  #replay({ blocks, requests }: History, { client }: Session, fresh: ReadonlySet<Request>): void {
    let previous = [...requests.values()].find((request) => fresh.has(request));
    if (!previous) return;
    const format = client === 'codex' ? 'responses' : 'messages';
    const conversation = conversationOf(blocks, { format, model: previous.model });
    const played = conversation.steps.slice(0, -1).map(({ end }) => {
      const request = requests.get(blocks[end]!);
      return request && fresh.has(request)
        ? (previous = request)
        : { at: previous!.at, model: previous!.model };
    });
    for (const outcome of simulate(conversation, played, this.models)) {
      const row = this.#rowOf(outcome.label);
      row.relayedDollars += outcome.relayedDollars - outcome.directDollars;
      row.relayedTokens += outcome.relayedTokens - outcome.directTokens;
    }
  }

  #rowOf(model: string): ModelEstimate {
    const empty = {
      model,
      requests: 0,
      directDollars: 0,
      relayedDollars: 0,
      directTokens: 0,
      relayedTokens: 0,
    };
    return this.#byModel.get(model) ?? this.#byModel.set(model, empty).get(model)!;
  }
}
