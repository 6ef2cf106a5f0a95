import type { Settings } from '@jev/config';
import type { Priority } from './client.ts';
import { JevError } from './errors.ts';

/** The job queue, as far as limits need it. */
export interface SharedCounts {
  count(key: string, amount: number, limit: number, lifetimeMs: number): Promise<boolean>;
}

const SECOND_MS = 1000;
const DAY_MS = 24 * 3600 * SECOND_MS;

// Jev limits tokens as well as requests, at about this many tokens a request.
const TOKENS_PER_QUESTION = 2500;

/** How much of each limit may be used up before that priority is refused. The rest is kept for routing. */
const SHARES = { routing: { rate: 1, budget: 1 }, background: { rate: 0.5, budget: 0.8 } };

const today = () => `jev-dollars:${new Date().toISOString().slice(0, 10)}`;

/** One rate limit and one daily budget for all workers. */
export class Allowance {
  constructor(
    private readonly counts: SharedCounts,
    private readonly limits: Pick<Settings, 'jevRateLimit' | 'jevDailyBudget'>,
    private readonly dollarsPerToken: number,
  ) {}

  async admit(tokens: number, priority: Priority): Promise<void> {
    const rate = this.limits.jevRateLimit * SHARES[priority].rate;
    const budget = this.limits.jevDailyBudget * SHARES[priority].budget;
    const weight = Math.min(rate, Math.max(1, tokens / TOKENS_PER_QUESTION));
    const [isWithinBudget, isWithinRate] = await Promise.all([
      this.counts.count(today(), 0, budget - tokens * this.dollarsPerToken, DAY_MS),
      this.counts.count('jev-questions', weight, rate, SECOND_MS),
    ]).catch(() => {
      throw new JevError('rate_limited', 'the shared count cannot be read', SECOND_MS);
    });
    if (!isWithinBudget) throw new JevError('over_budget');
    // Workers that wait should not all come back at one moment.
    if (!isWithinRate) throw new JevError('rate_limited', 'JEV_RATE_LIMIT', 100 + Math.random() * 200);
  }

  spend(dollars: number): void {
    this.counts.count(today(), dollars, Infinity, DAY_MS).catch(() => {});
  }
}
