import { contextTokens, type Block, type Candidate, type Conversation, type Usage } from '@jev/conversation';
import { instruction } from '@jev/conversation/build';
import { dollarsFor, type ModelTable } from '@jev/economics';
import { originalIdOf } from '../handover.ts';
import { mayBeStubbed } from '../pins.ts';
import { isWorthProposing, Proposer } from '../proposer.ts';
import { atOnce } from '../work.ts';
import { settleAsIf } from './as-if.ts';
import { RunningBacklog } from './backlog.ts';
import { decide } from './decide.ts';
import { NEW_STANDING } from './standing.ts';

/** A request that was made directly. One without usage is history, but is not counted. */
export interface RecordedRequest {
  /** Unix milliseconds. */
  readonly at: number;
  readonly usage?: Usage;
  readonly model?: string;
}

export interface Estimate {
  readonly label: string;
  requests: number;
  directDollars: number;
  relayedDollars: number;
  /** Of input. */
  directTokens: number;
  relayedTokens: number;
}

const RECALL_TOOL = 'mcp__jev__recall';
const RECALL = {
  tool: RECALL_TOOL,
  idOf: (callId: string, digest: string) => originalIdOf({ owner: '', root: '' }, callId, digest),
};

/** Saved transcripts hold neither tools nor breakpoints. This gives one those of a launched client. */
function asLaunched(saved: Conversation, requests: readonly RecordedRequest[]): Conversation {
  const lifetime = requests.some(({ usage }) => usage?.cacheWriteLong) ? 'long' : 'short';
  const preamble = { part: 'preamble', block: 0, lifetime } as const;
  return {
    ...saved,
    tools: [
      {
        name: RECALL_TOOL,
        description: '',
        type: 'function',
        size: 0,
        isDeferred: false,
        isForceable: false,
      },
    ],
    preamble: [instruction('')],
    breakpoints:
      saved.format === 'messages'
        ? [preamble, { part: 'history', block: saved.blocks.length - 1, lifetime }]
        : [],
  };
}

/** Plays a saved conversation through the policy and the cache model. `requests[i]` is that of step `i`. */
export function simulate(
  saved: Conversation,
  requests: readonly RecordedRequest[],
  models: ModelTable,
): Estimate[] {
  const conversation = asLaunched(saved, requests);
  const { blocks, steps } = conversation;
  const estimates = new Map<string, Estimate>();
  const candidates = new Map<string, Candidate>();
  const proposer = new Proposer();
  const backlog = new RunningBacklog();
  let standing = NEW_STANDING;
  let unread: Block[] = [];

  requests.slice(0, steps.length).forEach(({ at, usage, model = saved.model }, step) => {
    const spec = models.lookup(model);
    const moment = { conversation, step, at, spec, standing };
    backlog.advance(conversation, step, standing.cuts);
    const settled = settleAsIf(moment, decide(moment, { candidates, refused: [] }, backlog), usage);
    standing = settled.standing;
    const { end } = steps[step]!;
    unread.push(...blocks.slice(steps[step - 1]?.end ?? 0, end).filter(mayBeStubbed));
    if (isWorthProposing(unread)) {
      unread = [];
      atOnce(proposer.read(conversation, RECALL, end));
      for (const each of proposer.propose(proposer.takeChanges(), candidates))
        candidates.set(each.stub.callId, each);
    }
    if (!usage) return;

    const { label } = spec;
    const sum = estimates.get(label) ?? {
      label,
      requests: 0,
      directDollars: 0,
      relayedDollars: 0,
      directTokens: 0,
      relayedTokens: 0,
    };
    estimates.set(label, sum);
    sum.requests++;
    sum.directDollars += dollarsFor(usage, spec);
    sum.relayedDollars += settled.dollars;
    sum.directTokens += contextTokens(usage);
    sum.relayedTokens += Math.round(contextTokens(settled.usage));
  });
  return [...estimates.values()];
}
