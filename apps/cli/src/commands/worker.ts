import { CompactionWorkerModule } from '@jev/compaction-worker';
import { UserError } from '@jev/config';
import { RoutingWorkerModule } from '@jev/routing-worker';
import { listen } from '@jev/service';
import { parseCommand } from '../arguments.ts';
import { serveUntilStopped } from '../serving/serve-until-stopped.ts';

const USAGE = `Usage: jev worker routing|compaction [--host HOST] [--port PORT]

Takes jobs from the Redis at JEV_REDIS_URL, and serves /health and /metrics.`;

const WORKERS = { routing: RoutingWorkerModule, compaction: CompactionWorkerModule };

export async function run(args: string[]): Promise<void> {
  const { settings, positionals } = parseCommand(args, USAGE, {});
  const kind = positionals.join(' ');
  if (kind !== 'routing' && kind !== 'compaction')
    throw new UserError('the worker must be routing or compaction', 2);
  if (!settings.redisUrl)
    throw new UserError(
      'JEV_REDIS_URL must be set for a worker; without Redis, "jev serve" runs the workers itself',
    );
  await serveUntilStopped(
    settings,
    `${kind}-worker`,
    (runtime) => listen(WORKERS[kind], runtime),
    (url) => `The ${kind} worker is taking jobs; its metrics are at ${url}/metrics`,
  );
}
