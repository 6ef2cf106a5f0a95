import type { Breakpoint } from './conversation.ts';

/** Text added at the end of the request that first carried it. */
export interface Hint {
  readonly kind: 'hint';
  readonly text: string;
  /** The tool that it names, if it names one. */
  readonly tool?: string;
}

/** Stands in for one result. It applies only while the result's text still has this digest. */
export interface Stub {
  readonly callId: string;
  readonly digest: string;
  readonly text: string;
  /** What `recall` takes. Absent when the stub tells the model to repeat the read. */
  readonly originalId?: string;
}

export interface StubBatch {
  readonly kind: 'stubs';
  readonly stubs: readonly Stub[];
}

export interface ThinkingRemoval {
  readonly kind: 'remove_thinking';
  readonly marks: readonly string[];
}

/** Has the provider drop thinking whose prefix has changed, instead of refusing the request. */
export interface BindingRecovery {
  readonly kind: 'drop_unbound_thinking';
  /** The one that refused, and so binds its thinking whatever the model table says. */
  readonly model: string;
}

/** A change to what the model sees. Once made, it is replayed on every later request. */
export type Edit = Hint | StubBatch | ThinkingRemoval | BindingRecovery;

export interface PlacedEdit {
  /** The index of the step that first carried it. */
  readonly step: number;
  readonly edit: Edit;
}

/** Changes to one request's parameters, which the model does not see again. */
export interface Overrides {
  readonly toolChoice?: { readonly force: string } | 'none';
  readonly model?: string;
  /** Replaces all of the client's breakpoints. */
  readonly breakpoints?: readonly Breakpoint[];
}

/** Everything that sets the request sent apart from the request received. */
export interface Changes extends Overrides {
  readonly edits: readonly PlacedEdit[];
}
