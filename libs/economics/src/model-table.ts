import { LRUCache } from 'lru-cache';
import { BUILT_IN_MODELS, standInFor, type ModelFacts } from './built-in-models.ts';
import type { ModelSpec } from './model-spec.ts';

const LONGEST_NAME = 200;
const MILLION_WINDOW = /\[1m\]$/;

const spellingOf = (name: string): string => name.slice(0, LONGEST_NAME).trim().toLowerCase();

/** Without what hosts and releases add: `us.anthropic.claude-opus-4-5-20251101-v1:0` is `claude-opus-4-5`. */
const baseNameOf = (spelling: string): string =>
  spelling
    .replace(MILLION_WINDOW, '')
    .replace(/^.*(\/|anthropic\.)/, '')
    .replace(/-v\d+(:\d+)?$/, '')
    .replace(/([-@]\d{8}|-\d{4}-\d\d-\d\d|-latest|-preview(-[\d-]+)?)$/, '')
    .replace(/^(claude-.*\d)\.(\d)/, '$1-$2');

export class ModelTable {
  readonly #facts: ReadonlyMap<string, ModelFacts>;
  readonly #specs = new LRUCache<string, ModelSpec>({ max: 500 });

  constructor(own: Iterable<readonly [string, ModelFacts]> = []) {
    const entries = [...Object.entries(BUILT_IN_MODELS), ...own];
    this.#facts = new Map(entries.map(([name, facts]) => [spellingOf(name), facts]));
  }

  lookup(name: string): ModelSpec {
    const spelling = spellingOf(name);
    let spec = this.#specs.get(spelling);
    if (!spec) this.#specs.set(spelling, (spec = this.#resolve(spelling)));
    return spec;
  }

  #resolve(spelling: string): ModelSpec {
    const label = [spelling, spelling.replace(MILLION_WINDOW, ''), baseNameOf(spelling)].find((name) =>
      this.#facts.has(name),
    );
    const facts = label === undefined ? standInFor(spelling) : this.#facts.get(label)!;
    const window = MILLION_WINDOW.test(spelling) ? 1_000_000 : facts.window;
    return { ...facts, window, label: label ?? 'other', isKnown: label !== undefined };
  }
}
