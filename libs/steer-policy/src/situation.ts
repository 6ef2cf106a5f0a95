import type { Settings } from '@jev/config';
import type { Conversation, Hint, History, Overrides } from '@jev/conversation';
import type { ModelSpec, ModelTable } from '@jev/economics';
import type { TeamRules } from '@jev/rules';
import type { Reason } from './reasons.ts';
import type { TaskKind } from './route-job.ts';
import type { Row } from './table.ts';

/** What stays the same from request to request. */
export interface Policy {
  readonly settings: Pick<
    Settings,
    'minConfidence' | 'onNone' | 'skills' | 'directCalls' | 'argMinCertainty' | 'argsModel'
  >;
  readonly models: Pick<ModelTable, 'lookup'>;
  /** The team's rows of the steering table. */
  readonly rows: readonly Row[];
  readonly rules: TeamRules;
  isHarmful(model: string, task: TaskKind): boolean;
}

/** One request, as the policy sees it. */
export interface Situation {
  readonly member: string;
  readonly client: string;
  readonly conversation: Conversation;
  readonly history: History;
  readonly model: ModelSpec;
  readonly routing: Settings['routing'];
  readonly isHeldOut: boolean;
  /** What this caller's switches allow to be asked. */
  readonly mayAsk: { readonly routing: boolean; readonly skills: boolean };
  /** Why Jev cannot be asked at all, if it cannot. */
  readonly withoutJev?: 'no_jev_key' | 'no_worker';
}

export type Mode = 'passthrough' | 'hint' | 'forced' | 'none' | 'direct';

/** Kept in the ledger with each attempt, and carried on through a user turn. */
export interface Notes {
  readonly task?: TaskKind;
  /** The team rules that have fired in this user turn. */
  readonly rules?: readonly string[];
  /** The rule that decided this request. */
  readonly rule?: string;
  /** How many requests in a row, up to this one, left the model no choice. */
  readonly run?: number;
}

export interface Decision {
  readonly mode: Mode;
  readonly reason: Reason;
  readonly tool?: string;
  readonly confidence?: number;
  readonly rule?: string;
  readonly taskKind?: TaskKind;
  readonly hints: readonly Hint[];
  readonly overrides: Pick<Overrides, 'toolChoice' | 'model'>;
  readonly directCall?: { readonly tool: string; readonly input: Readonly<Record<string, unknown>> };
  readonly notes?: Notes;
}

export const pass = (reason: Reason): Decision => ({ mode: 'passthrough', reason, hints: [], overrides: {} });
