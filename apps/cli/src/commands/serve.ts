import { CompactionWorkerModule } from '@jev/compaction-worker';
import { UserError } from '@jev/config';
import { startGateway } from '@jev/gateway';
import { RoutingWorkerModule } from '@jev/routing-worker';
import { parseCommand } from '../arguments.ts';
import { serveUntilStopped } from '../serving/serve-until-stopped.ts';

const USAGE = `Usage: jev serve [--host HOST] [--port PORT]

Runs the gateway. Without JEV_REDIS_URL the workers run inside it.
"jev help settings" lists the other flags.`;

const greeting = (url: string) => `Jev Relay is listening on ${url}; the dashboard is at ${url}/dashboard

Start an agent through it with "jev claude" or "jev codex", or by hand:
  ANTHROPIC_BASE_URL=${url} claude
  codex -c 'openai_base_url="${url}/v1"'
`;

export async function run(args: string[]): Promise<void> {
  const { settings, positionals } = parseCommand(args, USAGE, {});
  if (positionals.length)
    throw new UserError(`serve takes no argument, but got ${JSON.stringify(positionals[0])}`, 2);
  const workers = settings.redisUrl ? [] : [RoutingWorkerModule, CompactionWorkerModule];
  await serveUntilStopped(settings, 'gateway', (runtime) => startGateway(runtime, workers), greeting);
}
