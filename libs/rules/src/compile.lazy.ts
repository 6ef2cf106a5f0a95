import { realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { expandHome, readTextFile, YamlFile } from '@jev/config';
import { compileFile } from './compile-file.ts';
import type { RuleSet } from './rule-set.ts';
import { rulesFileSchema } from './schema.ts';

export interface Source {
  readonly path: string;
  readonly text: string;
}

export interface Compiled {
  readonly ruleSet: RuleSet;
  /** The files that were read for it. */
  readonly included: readonly Source[];
}

/** Earlier files come first, and hide what a later one declares under the same name. */
function merge(sets: readonly RuleSet[]): RuleSet {
  const firstOfEachName = <Item extends { name: string }>(items: Item[]) => {
    const names = new Set<string>();
    return items.filter(({ name }) => !names.has(name) && names.add(name));
  };
  return {
    rules: firstOfEachName(sets.flatMap(({ rules }) => rules)),
    splits: firstOfEachName(sets.flatMap(({ splits }) => splits)),
    teamRules: firstOfEachName(sets.flatMap(({ teamRules }) => teamRules)),
    profiles: Object.assign({}, ...sets.map(({ profiles }) => profiles).reverse()),
    examples: sets.flatMap(({ examples }) => examples),
  };
}

/** Compiles a rules file with all that it includes. A fault is a UserError with its file, line and cause. */
export function compileRules(root: Source): Compiled {
  const sets: RuleSet[] = [];
  const included: Source[] = [];
  const add = ({ path, text }: Source, includers: readonly string[]) => {
    const file = new YamlFile(path, text, { foldsKeys: true, keepsText: true });
    const written = file.parse(rulesFileSchema);
    sets.push(compileFile(written, file));
    for (const [index, name] of written.include.entries()) {
      const next = resolve(dirname(path), expandHome(name));
      const nextText = readTextFile(next);
      if (nextText === undefined) throw file.fault(['include', index], `there is no file ${next}`);
      const chain = [...includers, realpathSync(path)];
      if (chain.includes(realpathSync(next))) throw file.fault(['include', index], `${next} includes itself`);
      if (included.some((source) => source.path === next)) continue;
      included.push({ path: next, text: nextText });
      add(included.at(-1)!, chain);
    }
  };
  add(root, []);
  return { ruleSet: merge(sets), included };
}
