import type { Tool } from '@jev/conversation';
import type { JevFailure } from '@jev/jev-client';

export const TASK_KINDS = ['feature', 'debugging', 'refactoring', 'question', 'other'] as const;
export type TaskKind = (typeof TASK_KINDS)[number];

/** Descriptions by name. */
export type Options = Readonly<Record<string, string | null>>;
export type ClosedArguments = NonNullable<Tool['closedArguments']>;

export type State = {
  readonly request: string;
  readonly earlier_request?: string;
  /** What has happened lately, oldest first. */
  readonly recent: readonly string[];
};

/** What to ask Jev about one request. Every text in it is an excerpt, masked already. */
export interface RouteJob {
  readonly member: string;
  readonly state: State;
  readonly asksTask: boolean;
  readonly tools?: Options;
  /** By tool, for those that could be called directly. */
  readonly closedArguments?: Readonly<Record<string, ClosedArguments>>;
  readonly skills?: Options;
}

/** Each part is absent if it was not asked, or not answered in time. */
export interface Verdict {
  readonly task?: TaskKind;
  /** The probability that the next step is a tool call. */
  readonly need?: number;
  readonly tool?: { readonly name: string; readonly confidence: number };
  /** The tool's arguments, with the probability of the least certain one. */
  readonly input?: { readonly values: Readonly<Record<string, unknown>>; readonly certainty: number };
  readonly skill?: string;
}

export interface RouteReply {
  readonly verdict: Verdict;
  readonly failure?: JevFailure | 'no_key';
  readonly jevMs: number;
  readonly dollars: number;
}
