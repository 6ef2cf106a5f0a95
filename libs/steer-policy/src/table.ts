import type { TaskKind } from './route-job.ts';

export type Action = 'force' | 'hint' | 'pass';

/** It applies when all the conditions that it gives hold. */
export interface Row {
  /** Parts of model names, in lower case. */
  readonly model?: readonly string[];
  readonly client?: readonly string[];
  readonly task?: readonly TaskKind[];
  readonly small?: boolean;
  /** Whether forcing would be accepted, and would keep the cache. */
  readonly forceable?: boolean;
  readonly minTools?: number;
  readonly action: Action;
  readonly minConfidence?: number;
}

export interface Facts {
  readonly model: string;
  readonly client: string;
  readonly task?: TaskKind;
  readonly small: boolean;
  readonly forceable: boolean;
  readonly tools: number;
}

// Published runs show forced tools helping large models and hurting a small one,
// and hints helping on debugging and hurting on feature work.
const BUILT_IN: readonly Row[] = [
  { forceable: true, small: false, action: 'force' },
  { forceable: true, action: 'hint' },
  { task: ['debugging'], action: 'hint' },
  { minTools: 100, action: 'hint' },
];

const applies = (row: Row, facts: Facts): boolean =>
  (!row.model || row.model.some((part) => facts.model.toLowerCase().includes(part))) &&
  (!row.client || row.client.includes(facts.client)) &&
  (!row.task || (facts.task !== undefined && row.task.includes(facts.task))) &&
  (row.small ?? facts.small) === facts.small &&
  (row.forceable ?? facts.forceable) === facts.forceable &&
  facts.tools >= (row.minTools ?? 0);

/** The first row that applies, the team's before the built-in ones. */
export const rowFor = (teamRows: readonly Row[], facts: Facts): Row | undefined =>
  teamRows.find((row) => applies(row, facts)) ?? BUILT_IN.find((row) => applies(row, facts));
