import type { WireFormat } from '@jev/conversation';
import {
  removeFolder,
  startJev,
  temporaryFolder,
  upstreamsAt,
  type Environment,
  type JevServer,
} from './jev-process.ts';
import { JEV_KEY } from './mock-jev.ts';
import { startMockProvider, type MockProvider, type ProviderOptions } from './mock-provider/index.ts';
import { startRedis, type TestRedis } from './redis.ts';
import { ScriptedAgent, type AgentOptions } from './scripted-agent.ts';

type Role = 'routing' | 'compaction';

export interface StackOptions extends ProviderOptions {
  /** Team mode: a Redis of its own, and each worker in its own process. */
  readonly redis?: boolean;
  /** Which workers to start on Redis; both by default. */
  readonly workers?: readonly Role[];
  /** A mock Jev, which the caller closes. Without one the stack has no Jev key. */
  readonly jev?: { readonly url: string };
  readonly env?: Environment;
}

export interface Stack {
  /** The gateway's, which a restart keeps. */
  readonly url: string;
  /** What its processes were given; pass it on to start more of them, or to run a command beside them. */
  readonly env: Environment;
  readonly provider: MockProvider;
  readonly redis?: TestRedis;
  /** Assign a restarted process back, so that `close` ends it. */
  gateway: JevServer;
  readonly workers: Partial<Record<Role, JevServer>>;
  agent(format: WireFormat, options?: Partial<AgentOptions>): ScriptedAgent;
  close(): Promise<void>;
}

/** A mock provider and a gateway in front of it, from the built CLI. */
export async function startStack(options: StackOptions = {}): Promise<Stack> {
  const home = temporaryFolder();
  const provider = await startMockProvider(options);
  const redis = options.redis ? await startRedis() : undefined;
  const env = {
    HOME: home,
    ...upstreamsAt(provider.url),
    JEV_REDIS_URL: redis?.url,
    ...(options.jev && { TYPESAFE_API_KEY: JEV_KEY, TYPESAFE_BASE_URL: options.jev.url }),
    ...options.env,
  };
  const workers: Stack['workers'] = {};
  const stack = {
    env,
    provider,
    redis,
    workers,
    get url() {
      return stack.gateway.url;
    },
    agent: (format, own) => new ScriptedAgent({ url: stack.url, format, ...own }),
    async close() {
      await Promise.all([stack.gateway, ...Object.values(workers)].map((each) => each?.stop('SIGKILL')));
      await Promise.all([provider.close(), redis?.close()]);
      removeFolder(home);
    },
  } as Stack;

  const roles = redis ? (options.workers ?? (['routing', 'compaction'] as const)) : [];
  const starts = await Promise.allSettled([
    startJev(['serve'], env).then((gateway) => (stack.gateway = gateway)),
    ...roles.map(async (role) => (workers[role] = await startJev(['worker', role], env))),
  ]);
  const failure = starts.find((start) => start.status === 'rejected');
  if (!failure) return stack;
  await stack.close();
  throw failure.reason;
}
