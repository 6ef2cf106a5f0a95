import { NO_USAGE, type Usage } from '@jev/conversation';
import type { Accepted } from './types.ts';
import { sha, tokensIn } from './wire.ts';

/** Only a prefix that was once written at a breakpoint can be read, and a read renews it. */
export class PromptCache {
  private readonly entries = new Map<string, { lifetimeMs: number; usedAt: number }>();

  constructor(private readonly timeScale: number) {}

  clear(): void {
    this.entries.clear();
  }

  /** Reads and writes as the request asks, and gives the input that it is billed for. */
  use({ model, segments, cacheRules: rules }: Accepted): Usage {
    const now = Date.now();
    let [key, tokens, place] = [model, 0, 0];
    const prefixes = segments.map(({ content, lifetime, continuesRun }) => ({
      key: (key = sha(key + content)),
      tokens: (tokens += tokensIn(content)),
      place: (place += continuesRun ? 0 : 1),
      lifetime,
    }));
    const breakpoints = prefixes.filter((each) => each.lifetime && each.tokens >= rules.minimumTokens);

    const hit = prefixes.findLast((prefix) => {
      const entry = this.entries.get(prefix.key);
      const reaches = (from: typeof prefix) =>
        from.tokens >= prefix.tokens && from.place - prefix.place < rules.lookBack;
      return entry && now - entry.usedAt < entry.lifetimeMs && breakpoints.some(reaches);
    });
    if (hit) this.entries.get(hit.key)!.usedAt = now;

    const usage = { ...NO_USAGE, cacheRead: hit?.tokens ?? 0 };
    let covered = usage.cacheRead;
    for (const point of breakpoints) {
      if (point === hit) continue;
      this.entries.set(point.key, {
        lifetimeMs: rules.minutes[point.lifetime!] * 60_000 * this.timeScale,
        usedAt: now,
      });
      if (point.tokens <= covered || !rules.billsWrites) continue;
      usage[point.lifetime === 'long' ? 'cacheWriteLong' : 'cacheWrite'] += point.tokens - covered;
      covered = point.tokens;
    }
    return { ...usage, input: tokens - covered };
  }
}
