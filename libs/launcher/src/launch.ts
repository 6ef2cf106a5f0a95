import type { ChildProcess, StdioOptions } from 'node:child_process';
import { UserError, type Settings } from '@jev/config';
import { jevNotice } from '@jev/jev-client/notice';
import { bypassOf, type Invocation, type Wiring } from './agents/agent.ts';
import { AGENTS, inspectAgent, type AgentName } from './agents/index.ts';
import { runInForeground, type Exit } from './foreground.ts';
import type { Environment } from './gateway/background.ts';
import { staleSettings } from './gateway/record.ts';
import { reviveAfterCrash } from './gateway/revive.ts';
import { requireInstalled } from './on-path.ts';
import { PrivateFolder } from './private-folder.ts';
import { repositoryOf } from './repository.ts';
import { chooseRoute, directLink, linkThrough, type Route } from './route.ts';

export interface LaunchOptions {
  readonly cwd?: string;
  /** The agent's whole environment, and that of a gateway that has to be started. */
  readonly env?: Environment;
  /** The terminal by default. */
  readonly stdio?: StdioOptions;
  /** Gives the agent a process group of its own. */
  readonly detached?: boolean;
  /** For reading piped output, or ending the agent early. */
  onSpawn?(child: ChildProcess): void;
  /** One line each; standard error by default. */
  warn?(message: string): void;
}

const INFORMATION_FLAGS = ['-h', '--help', '-v', '-V', '--version'];

/** Nobody reads a background gateway's log, so whoever starts one says what it sends to whom. */
export const startNotice = (settings: Settings): string =>
  `started a gateway in the background. ${jevNotice(settings)}`;

/** Runs an agent through the gateway, or straight to its provider, with a warning, if no gateway can be had. */
export async function launch(
  name: AgentName,
  args: readonly string[],
  settings: Settings,
  options: LaunchOptions = {},
): Promise<Exit> {
  const {
    cwd = process.cwd(),
    env = process.env,
    warn = (message) => console.error(`jev: ${message}`),
  } = options;
  const invocation = { args, cwd, env };
  const run = (wiring: Wiring) => runAgent(name, wiring, invocation, options);
  const goesDirect = (cause: string) => warn(`${AGENTS[name].title} runs without the gateway: ${cause}`);

  requireInstalled(name, env);
  if ([...INFORMATION_FLAGS, ...AGENTS[name].housekeeping].includes(args[0]!)) return run({ args, env: {} });
  const setup = inspectAgent(name, invocation);
  const bypass = bypassOf(setup);
  if (bypass) goesDirect(`${bypass.cause}; ${bypass.fix}`);
  if ('bypass' in setup) return run({ args, env: {} });

  const onStart = () => warn(startNotice(settings));
  const [route, repository] = await Promise.all([
    chooseRoute(setup.providers, settings, { env, onStart }).catch((error) => void goesDirect(error.message)),
    repositoryOf(invocation),
  ]);
  const folder = new PrivateFolder(settings.home);
  const ended = new AbortController();
  try {
    if (route?.status.isBackground && !route.isTeam) {
      const stale = staleSettings(settings, route.status);
      if (stale) warn(`${stale}; "jev stop" makes the next launch start a new one`);
      void reviveAfterCrash(route.url, settings, env, ended.signal);
    }
    const link = route ? linkThrough(route, settings, repository) : directLink(settings);
    const wiring = setup.wire(link, () => folder.path());
    const exit = await run({ ...wiring, env: { ...wiring.env, ...(route && pastProxy(route, env)) } });
    wiring.finish?.(warn);
    return exit;
  } finally {
    ended.abort();
    folder.remove();
  }
}

/** The launcher reached the gateway without a proxy. An agent would ask one, even for loopback. */
function pastProxy({ url }: Route, env: Environment): Environment {
  const own = env.no_proxy || env.NO_PROXY;
  if (own === '*' || !Object.keys(env).some((name) => /^(https?|all)_proxy$/i.test(name))) return {};
  const hosts = [own, new URL(url).hostname].filter(Boolean).join(',');
  return { no_proxy: hosts, NO_PROXY: hosts };
}

function runAgent(
  name: AgentName,
  wiring: Wiring,
  { cwd, env }: Invocation,
  options: LaunchOptions,
): Promise<Exit> {
  const { stdio = 'inherit', detached, onSpawn } = options;
  // opencode takes its folder from PWD.
  const environment = { ...env, ...(options.cwd && { PWD: cwd }), ...wiring.env };
  return runInForeground(name, wiring.args, { cwd, env: environment, stdio, detached }, onSpawn).catch(
    (error) => {
      throw new UserError(`"${name}" could not be started (${error.code})`, 126);
    },
  );
}
