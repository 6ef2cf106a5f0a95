import type { Redis } from 'ioredis';
import type { QueueLog } from '../job-queue.ts';
import type { Announcement, JobName } from '../jobs.ts';
import { PREFIX } from './connection.ts';

export const PRESENCE_CHANNEL = `${PREFIX}:presence`;
const WORKERS = `${PREFIX}:workers`;
const BEATS_PER_LEASE = 5;
const PRECISE_ROUND_TRIP_MS = 20;

// Renews this process's workers and lists all live ones, on Redis's clock.
const BEAT = `
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
for i = 2, #ARGV do redis.call('ZADD', KEYS[1], now + ARGV[1], ARGV[i]) end
redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', now)
return {now, redis.call('ZRANGE', KEYS[1], 0, -1)}`;

interface Member {
  readonly id: string;
  readonly name: JobName;
  readonly announcement: Announcement;
}

/** Keeps this process's workers listed in Redis, and a copy of the whole list in memory. */
export class Presence {
  /** Redis's clock less ours. Deadlines travel in Redis's time, since hosts' clocks differ. */
  clockOffsetMs = 0;
  private live: Partial<Record<JobName, Announcement[]>> = {};
  private readonly own = new Set<string>();
  private readonly timer: NodeJS.Timeout;
  private isDown = false;

  constructor(
    private readonly redis: Redis,
    private readonly leaseMs: number,
    private readonly log: QueueLog,
  ) {
    this.timer = setInterval(() => this.beat(), leaseMs / BEATS_PER_LEASE).unref();
    redis.on('ready', () => this.tellOthers());
  }

  workers(name: JobName): readonly Announcement[] {
    return this.live[name] ?? [];
  }

  /** Returns the way to leave, which rejects while Redis is down. */
  join(member: Member): () => Promise<void> {
    const entry = JSON.stringify(member);
    this.own.add(entry);
    void this.tellOthers();
    return async () => {
      this.own.delete(entry);
      await this.redis.zrem(WORKERS, entry);
      await this.tellOthers();
    };
  }

  async beat(): Promise<void> {
    const sent = Date.now();
    try {
      const reply = await this.redis.eval(BEAT, 1, WORKERS, this.leaseMs, ...this.own);
      const [now, entries] = reply as [number, string[]];
      const roundTripMs = Date.now() - sent;
      if (roundTripMs < PRECISE_ROUND_TRIP_MS) this.clockOffsetMs = now - sent - (roundTripMs >> 1);
      this.live = {};
      for (const { name, announcement } of entries.map((entry): Member => JSON.parse(entry)))
        (this.live[name] ??= []).push(announcement);
      if (this.isDown) this.log.info({}, 'The queue is back');
      this.isDown = false;
    } catch (error) {
      if (this.redis.status === 'connecting' || this.redis.status === 'connect' || this.isDown) return;
      this.isDown = true;
      this.log.warn({ error: String(error) }, 'The queue cannot reach Redis');
    }
  }

  stop(): void {
    clearInterval(this.timer);
    this.isDown = true;
  }

  private async tellOthers(): Promise<void> {
    await this.beat();
    await this.redis.publish(PRESENCE_CHANNEL, '').catch(() => {});
  }
}
