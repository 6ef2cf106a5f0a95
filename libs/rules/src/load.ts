import { readTextFile } from '@jev/config';
import { compileRules, type Compiled, type Source } from './compile.lazy.ts';
import type { RuleSet } from './rule-set.ts';
import { STARTER_RULES } from './starter.ts';
import { rulesPath } from './team-rules.ts';

/** Raise it whenever the same file would compile to something else. */
const FORMAT = 4;

export interface CompiledRules extends Compiled {
  readonly format: number;
  readonly root: Source;
}

export interface RulesCache {
  read(): CompiledRules | undefined;
  write(compiled: CompiledRules): void;
}

// Texts are compared, not times: it costs no more, and misses no quick edit.
const isCurrent = ({ format, root, included }: CompiledRules, { path, text }: Source) =>
  format === FORMAT &&
  root.path === path &&
  root.text === text &&
  included.every((source) => readTextFile(source.path) === source.text);

/** rules.yaml with all that it includes, or the starter rules if there is none. */
export function loadRules(configDirectory: string, cache?: RulesCache): RuleSet {
  const path = rulesPath(configDirectory);
  const text = readTextFile(path);
  const root = text === undefined ? { path: 'starter rules', text: STARTER_RULES } : { path, text };
  const cached = cache?.read();
  if (cached && isCurrent(cached, root)) return cached.ruleSet;
  const compiled = compileRules(root);
  cache?.write({ format: FORMAT, root, ...compiled });
  return compiled.ruleSet;
}
