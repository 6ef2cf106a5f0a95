import type { ChoiceAnswer, ChoiceQuestion } from '@jev/jev-client';
import type { Options } from '@jev/steer-policy';

/** Jev takes 255 options, but ranks a shorter list better. */
const LARGEST_SHARD = 120;
const KEPT_PER_SHARD = 3;

export type Answers = Readonly<Record<string, Partial<ChoiceAnswer & { noul: number }> | undefined>>;

export const pick = (options: Options, names: readonly string[]): Options =>
  Object.fromEntries(names.map((name) => [name, options[name] ?? null]));

/** One choice, cut into as many questions as its options need. */
export class Shards {
  private readonly shards: Options[];

  constructor(
    private readonly id: string,
    options: Options,
    private readonly maxOptions: number,
  ) {
    const names = Object.keys(options);
    const count = Math.ceil(names.length / Math.min(LARGEST_SHARD, maxOptions));
    const edge = (index: number) => Math.round((index * names.length) / count);
    this.shards =
      count === 1
        ? [options]
        : Array.from({ length: count }, (_, index) =>
            pick(options, names.slice(edge(index), edge(index + 1))),
          );
  }

  get isWhole(): boolean {
    return this.shards.length === 1;
  }

  questions(ask: (options: Options) => ChoiceQuestion): Record<string, ChoiceQuestion> {
    return Object.fromEntries(this.shards.map((shard, index) => [this.idOf(index), ask(shard)]));
  }

  /** The best few of each shard, best first, since probabilities compare only within one. */
  finalists(answers: Answers): string[] {
    const ranked = this.shards.flatMap((shard, index) =>
      Object.entries(answers[this.idOf(index)]?.probabilities ?? {})
        .filter(([name]) => Object.hasOwn(shard, name))
        .sort(([, one], [, other]) => other - one)
        .slice(0, KEPT_PER_SHARD),
    );
    ranked.sort(([, one], [, other]) => other - one);
    return ranked.slice(0, this.maxOptions).map(([name]) => name);
  }

  private idOf(index: number): string {
    return this.isWhole ? this.id : `${this.id}:${index}`;
  }
}
