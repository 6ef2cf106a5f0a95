import type { Pattern } from './pattern.ts';

export const AGENTS = ['claude-code', 'codex'] as const;
export type Agent = (typeof AGENTS)[number];

export const TARGETS = ['direct', ...AGENTS] as const;
export type Target = (typeof TARGETS)[number];

/** Every part that is present must hold. Within a part, one item is enough. */
export interface Condition {
  readonly text?: readonly Pattern[];
  readonly path?: readonly Pattern[];
  readonly requiresDirty?: boolean;
  /** Folded, each with its dot. */
  readonly changedExtensions?: readonly string[];
}

interface Declared {
  readonly name: string;
  /** "file:line". */
  readonly place: string;
}

export interface Rule extends Declared {
  readonly target: Target;
  readonly score: number;
  readonly agentArgs: readonly string[];
  /** All must hold. */
  readonly conditions: readonly Condition[];
  /** Paths that add points, but decide nothing. */
  readonly bonusPaths?: readonly Pattern[];
}

export interface SplitPart {
  readonly text: readonly Pattern[];
  readonly agent: Agent;
  readonly agentArgs: readonly string[];
}

export interface Split extends Declared {
  readonly parts: readonly SplitPart[];
}

export interface TeamRule extends Declared {
  readonly action: 'hint' | 'force' | 'pass';
  readonly tool?: string;
  readonly match: { readonly [Fact in 'prompt' | 'model' | 'client' | 'lastResult']?: readonly Pattern[] };
}

export interface Example {
  readonly place: string;
  readonly input: string;
  /** The files that git is taken to report as changed. */
  readonly changed: readonly string[];
  readonly route?: Target;
  readonly rule?: string;
}

export type Weights = { readonly [Name in Target]?: number };

/** A rules file and all that it includes, compiled to plain data. */
export interface RuleSet {
  readonly rules: readonly Rule[];
  readonly splits: readonly Split[];
  readonly profiles: Readonly<Record<string, Weights>>;
  readonly teamRules: readonly TeamRule[];
  readonly examples: readonly Example[];
}
