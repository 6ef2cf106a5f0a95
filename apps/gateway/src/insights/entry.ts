import { contextTokens, NO_USAGE } from '@jev/conversation';
import type { ModelSpec } from '@jev/economics';
import { LONGEST_NAME, prefixOf, type Entry, type Feature } from '@jev/insights';
import type { Exchange, Switches } from '../ports/index.ts';

const TURN_ID_LENGTH = 8;

const short = (name: string): string => name.slice(0, LONGEST_NAME);

function activeFeatures({ routing, compaction }: Switches): Feature[] {
  const features: Feature[] = compaction === 'on' ? ['compaction'] : [];
  return routing === 'auto' || routing === 'always' ? ['steering', ...features] : features;
}

function decisionOf({ steer, adoption }: Exchange): Entry['decision'] {
  return {
    mode: steer.mode,
    reason: steer.reason,
    tool: steer.tool && short(steer.tool),
    confidence: steer.confidence,
    rule: steer.rule && short(steer.rule),
    taskKind: steer.taskKind,
    jevMs: steer.jevDollars || steer.latencyMs >= 1 ? Math.round(steer.latencyMs) : undefined,
    compactionReason: adoption.reason,
    newStubs: adoption.edits.reduce((sum, edit) => sum + (edit.kind === 'stubs' ? edit.stubs.length : 0), 0),
  };
}

/** Copies the figures out of an exchange, leaving every text behind. */
export function entryOf(exchange: Exchange, model: ModelSpec, share: number): Entry {
  const { turn, arms, steer, bill } = exchange;
  const usage = bill?.usage ?? exchange.usage ?? NO_USAGE;
  const { conversation, origin, caller } = turn;
  const role = conversation.purpose === 'side' ? 'side' : origin.isSubagent ? 'subagent' : 'main';
  const prompted = conversation.steps.findLast((step) => step.hasPrompt) ?? conversation.steps[0]!;
  return {
    at: turn.at,
    endAt: turn.at + Math.round(exchange.totalMs),
    session: short(origin.session),
    client: origin.client,
    repository: caller.repository && short(caller.repository),
    model: short(conversation.model),
    role,
    turn: prompted.anchor.slice(0, TURN_ID_LENGTH),
    billing: origin.isSubscription ? 'subscription' : 'api',
    isPriced: model.isKnown,
    assignment: { share, arms },
    active: activeFeatures(turn.switches),
    decision: decisionOf(exchange),
    contextTokens: contextTokens(usage),
    cachedTokens: usage.cacheRead,
    savedTokens: Math.round(bill?.savedTokens ?? 0),
    dollars: bill?.dollars ?? 0,
    savedDollars: bill?.savedDollars ?? 0,
    shadowDollars: bill?.shadowDollars ?? 0,
    jevDollars: { steering: steer.jevDollars, compaction: bill?.jevDollars ?? 0 },
    prefix: role === 'side' ? undefined : prefixOf(conversation, origin.client, usage, model),
  };
}
