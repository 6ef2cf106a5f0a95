import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { Settings } from '@jev/config';
import { bypassOf, type Invocation, type Provider } from '../agents/agent.ts';
import { openAiLogin, readCodexConfig } from '../agents/codex-config.ts';
import { AGENTS, inspectAgent, type AgentName } from '../agents/index.ts';
import type { GatewayStatus } from '../gateway/status.ts';
import { findOnPath } from '../on-path.ts';
import { chosenUpstream, isOurGateway } from '../route.ts';
import { about, type Finding } from './finding.ts';

/** The gateway's names for the agents. */
const CLIENTS: Record<AgentName, string> = {
  claude: 'claude-code',
  codex: 'codex',
  opencode: 'opencode',
  kilo: 'kilo',
  gemini: 'gemini-cli',
};

const REPEATED_401S = 2;

interface Context {
  readonly settings: Settings;
  readonly invocation: Invocation;
  readonly status?: GatewayStatus;
}

async function checkVersion(name: AgentName, { cwd, env }: Invocation): Promise<Finding> {
  const { title, npmPackage, testedVersion } = AGENTS[name];
  const { ok, note, fail } = about(title);
  const install = `run "npm install -g ${npmPackage}@latest"`;
  const output = await promisify(execFile)(name, ['--version'], { cwd, env, timeout: 20_000 }).catch(
    () => undefined,
  );
  const version = output?.stdout.match(/\d+\.\d+\.\d+/)?.[0];
  if (!version) return fail(`"${name} --version" gives no version`, install);
  const isOlder = version.localeCompare(testedVersion, 'en', { numeric: true }) < 0;
  return isOlder
    ? note(`version ${version} is older than the tested ${testedVersion}`, install)
    : ok(`version ${version}`);
}

function checkLogin(name: AgentName, provider: Provider, { settings, status }: Context): Finding {
  const { title, howToLogIn } = AGENTS[name];
  const { ok, note } = about(title);
  const upstream = chosenUpstream(provider, settings);
  const place = upstream ? new URL(upstream).host : provider.vendor;
  if (provider.login === 'key') return ok(`API key for ${place}`);
  if (provider.login === 'subscription')
    return ok(`subscription login for ${place}, which only your own gateway relays`);
  if (status?.heldKeys.includes(provider.vendor)) return ok('uses the key that the gateway holds');
  return note('no login found', howToLogIn);
}

function checkRefusals(name: AgentName, { status }: Context): Finding[] {
  const { title, howToLogIn } = AGENTS[name];
  const count = status?.unauthorized[CLIENTS[name]] ?? 0;
  const fix =
    name === 'codex'
      ? `${howToLogIn}; on a ChatGPT login, a provider of your own needs requires_openai_auth = true`
      : howToLogIn;
  return count < REPEATED_401S
    ? []
    : [about(title).fail(`the provider answered its last ${count} requests with 401`, fix)];
}

const claudeSideEffects = (): Finding[] => [
  about(AGENTS.claude.title).note(
    'behind any gateway a 1M window can shrink to 200k',
    'choose the model with its [1m] suffix, which the launcher keeps',
  ),
  about(AGENTS.claude.title).note(
    'behind any gateway Remote Control is off',
    'start plain "claude" for such a session',
  ),
];

/** Finds faults in a config.toml that was pointed at the gateway by hand. */
function codexSideEffects({ invocation, settings }: Context): Finding[] {
  const { note, fail } = about(AGENTS.codex.title);
  const { config } = readCodexConfig(invocation);
  const id = config.model_provider;
  const custom = config.model_providers?.[`${id}`];
  if (!custom?.base_url || !isOurGateway(custom.base_url, settings)) return [];
  const lacksLogin =
    !custom.requires_openai_auth && !custom.env_key && openAiLogin(invocation, config) === 'subscription';
  return [
    note(
      `model_provider is "${id}", so Codex Desktop hides your other threads`,
      'remove that line and use "jev codex"',
    ),
    ...(lacksLogin
      ? [fail(`provider "${id}" does not send your ChatGPT login`, 'set requires_openai_auth = true in it')]
      : []),
  ];
}

function checkSetup(name: AgentName, context: Context): Finding[] {
  const setup = inspectAgent(name, context.invocation);
  const bypass = bypassOf(setup);
  const bypassed = bypass
    ? [about(AGENTS[name].title).fail(`bypasses the gateway: ${bypass.cause}`, bypass.fix)]
    : [];
  if ('bypass' in setup) return bypassed;
  const logins = setup.providers.map((provider) => checkLogin(name, provider, context));
  return [
    ...new Map(logins.map((login) => [login.detail, login])).values(),
    ...bypassed,
    ...checkRefusals(name, context),
    ...(name === 'claude' ? claudeSideEffects() : name === 'codex' ? codexSideEffects(context) : []),
  ];
}

export async function checkAgents(context: Context): Promise<Finding[]> {
  const installed = (Object.keys(AGENTS) as AgentName[]).filter((name) =>
    findOnPath(name, context.invocation.env),
  );
  if (!installed.length)
    return [
      about('Agents').note(
        'none is on your PATH',
        `run "npm install -g ${AGENTS.claude.npmPackage}", or see "jev env --help"`,
      ),
    ];
  const checks = installed.map(async (name) => [
    await checkVersion(name, context.invocation),
    ...checkSetup(name, context),
  ]);
  return (await Promise.all(checks)).flat();
}
