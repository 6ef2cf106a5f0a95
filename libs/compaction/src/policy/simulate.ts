import { contextTokens, NO_USAGE, type Candidate, type Conversation, type Usage } from '@jev/conversation';
import { instruction } from '@jev/conversation/build';
import { dollarsFor, type ModelTable } from '@jev/economics';
import { originalIdOf } from '../handover.ts';
import { isWorthProposing, Proposer } from '../proposer.ts';
import { decide } from './decide.ts';
import { expectedUsage, forecastOf, type Sent } from './forecast.ts';
import type { Moment } from './outlook.ts';
import { settle, type Settlement } from './settlement.ts';
import { NEW_STANDING } from './standing.ts';

/** What the provider would have reported, going by what it did report for the request as the client wrote it. */
function usageIfSent(moment: Moment, sent: Sent, direct: Usage): Usage {
  const { standing } = moment;
  const { removed, read, follows, lifetime } = forecastOf(moment, sent);
  const setAside = standing.setAside + removed;
  if (!setAside && !sent.breakpoints) return direct;
  const context = Math.max(0, contextTokens(direct) - setAside);
  if (!lifetime) return { ...NO_USAGE, input: context, output: direct.output };

  const wasHit = direct.cacheRead > (standing.context + standing.setAside) / 2;
  const shared = Math.min(direct.cacheRead, standing.preambleTokens ?? 0);
  const readsAll = !removed && (wasHit || read?.step === standing.step || !follows);
  const expected = readsAll ? direct.cacheRead - (wasHit ? setAside : 0) : (read?.tokens ?? shared);
  const cacheRead = Math.min(context, Math.max(0, expected));
  const input = Math.min(context - cacheRead, direct.input);
  return { ...NO_USAGE, input, cacheRead, cacheWrite: context - cacheRead - input, output: direct.output };
}

/** Settles a request that went directly as if it had been sent so. */
export const settleAsIf = (moment: Moment, sent: Sent, direct: Usage | undefined): Settlement =>
  settle(moment, sent, direct ? usageIfSent(moment, sent, direct) : expectedUsage(moment, sent));

/** A request that was made directly. One without usage is history, but is not counted. */
export interface RecordedRequest {
  /** Unix milliseconds. */
  readonly at: number;
  readonly usage?: Usage;
  readonly model?: string;
}

export interface Estimate {
  readonly label: string;
  readonly isKnown: boolean;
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
  let [standing, proposedUpTo] = [NEW_STANDING, 0];

  requests.slice(0, steps.length).forEach(({ at, usage, model = saved.model }, step) => {
    const spec = models.lookup(model);
    const moment = { conversation, step, at, spec, standing };
    const settled = settleAsIf(moment, decide(moment, { candidates, refused: [] }), usage);
    standing = settled.standing;
    const { end } = steps[step]!;
    if (isWorthProposing(blocks.slice(proposedUpTo, end))) {
      const appraisals = proposer.appraise(
        { ...conversation, blocks: blocks.slice(0, (proposedUpTo = end)) },
        RECALL,
      );
      for (const each of proposer.propose(appraisals, candidates)) candidates.set(each.stub.callId, each);
    }
    if (!usage) return;

    const { label, isKnown } = spec;
    const sum = estimates.get(label) ?? {
      label,
      isKnown,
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
