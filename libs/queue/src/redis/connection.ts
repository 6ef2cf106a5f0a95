import { Redis, type RedisOptions } from 'ioredis';

/** Starts every key and channel. Its number is the version of what they hold. */
export const PREFIX = 'jev:q1';

export function connect(url: string, options: RedisOptions): Redis {
  const retryStrategy = (tries: number) => Math.min(tries * 100, 1000);
  const redis = new Redis(url, { retryStrategy, disconnectTimeout: 200, ...options });
  // Presence reports an outage once, for all the connections.
  return redis.on('error', () => {});
}

/** For a request's path: while Redis is down, commands fail at once instead of piling up. */
export const FAIL_FAST: RedisOptions = { enableOfflineQueue: false, maxRetriesPerRequest: 0 };

/** For workers and subscribers, which wait for Redis to come back. */
export const PATIENT: RedisOptions = { maxRetriesPerRequest: null };
