import { pathsNamedIn, pathTest, type PathTest } from './paths.ts';
import { fold, matchesAny } from './pattern.ts';
import type { Condition, Rule } from './rule-set.ts';

/** What a rule's `path` adds when its `text` matches. */
const PATH_BONUS = 5;

/** What rules may ask about git's changed files. */
export interface Changes {
  readonly isDirty: boolean;
  readonly hasPath: PathTest;
  hasExtension(extensions: readonly string[]): boolean;
}

const assuming = (answer: boolean): Changes => ({
  isDirty: answer,
  hasPath: () => answer,
  hasExtension: () => answer,
});

/** Changes only ever add points, so these two bound what git could say. */
export const NO_CHANGES = assuming(false);
export const EVERY_CHANGE = assuming(true);

export function changesOf(files: readonly string[]): Changes {
  const names = fold(`${files.join('\0')}\0`);
  return {
    isDirty: files.length > 0,
    hasPath: pathTest(files),
    hasExtension: (extensions) => extensions.some((extension) => names.includes(`${extension}\0`)),
  };
}

export function rulesMatchingWords(rules: readonly Rule[], request: string): Rule[] {
  const folded = fold(request);
  return rules.filter(({ conditions }) => conditions.every(({ text }) => !text || matchesAny(text, folded)));
}

/** Scores rules whose words match. Undefined for one whose other conditions do not hold. */
export function scorerFor(request: string): (rule: Rule, changes: Changes) => number | undefined {
  let namesPath: PathTest | undefined;
  return ({ conditions, bonusPaths, score }, changes) => {
    const hasPath: PathTest = (patterns) =>
      changes.hasPath(patterns) || (namesPath ??= pathTest(pathsNamedIn(request)))(patterns);
    const holds = ({ path, requiresDirty, changedExtensions }: Condition) =>
      (!requiresDirty || changes.isDirty) &&
      (!changedExtensions || changes.hasExtension(changedExtensions)) &&
      (!path || hasPath(path));
    if (!conditions.every(holds)) return undefined;
    return bonusPaths && hasPath(bonusPaths) ? score + PATH_BONUS : score;
  };
}
