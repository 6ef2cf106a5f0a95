import { stringify } from 'smol-toml';
import { UserError, type Settings } from '@jev/config';
import type { Invocation, Link, Provider, Wiring } from './agents/agent.ts';
import { parseOverrides } from './agents/codex-config.ts';
import { AGENTS, checkUrls, inspectAgent, type AgentName } from './agents/index.ts';
import type { Environment } from './gateway/background.ts';
import { PrivateFolder } from './private-folder.ts';
import { chooseRoute, linkThrough } from './route.ts';

// Printed settings end up in files and scrollback, so they name the key's variable and never hold the key.
const KEY = '$JEV_KEY';

const SDKS = { anthropic: 'ANTHROPIC_BASE_URL', openai: 'OPENAI_BASE_URL' };

export type ClientName = AgentName | keyof typeof SDKS;
export const CLIENT_NAMES = [...Object.keys(AGENTS), ...Object.keys(SDKS)] as ClientName[];

interface Connection {
  readonly url: string;
  readonly gateway: NonNullable<Link['gateway']>;
  wire(): Wiring;
}

const quote = (value: string): string => `'${value.replaceAll("'", `'\\''`).replaceAll(KEY, `'"${KEY}"'`)}'`;

const exportLines = (variables: Environment): string[] =>
  Object.entries(variables).flatMap(([name, value]) => (value ? `export ${name}=${quote(value)}` : []));

const addRecall = (command: string, { gateway }: Connection): string =>
  `# For recall, run once: ${command} --scope user --transport http jev ${gateway.recallUrl}` +
  (gateway.needsHeaders ? ` --header "x-jev-key: ${KEY}"` : '');

const keyHeader = ({ gateway }: Connection) => (gateway.needsHeaders ? `x-jev-key: ${KEY}` : undefined);

const forSdk =
  (variable: string) =>
  (connection: Connection): string[] => [
    ...exportLines({ [variable]: connection.url }),
    '# In an IDE, enter that address as the base URL.',
    ...(keyHeader(connection)
      ? [`# Also send the header "${keyHeader(connection)}" with every request.`]
      : []),
    `# For recall, add the MCP server ${connection.gateway.recallUrl} under the name jev.`,
  ];

function forCodex({ wire }: Connection): string[] {
  const { args, env } = wire();
  const config = parseOverrides(args);
  return [
    "# Merge this into Codex's config.toml. Codex then needs the gateway to be running.",
    ...(config.model_provider
      ? [
          '# Warning: Codex and Codex Desktop hide the threads of another model_provider until you change it back.',
        ]
      : []),
    ...exportLines(env).map((line) => `# In its environment: ${line}`),
    stringify(config).trimEnd(),
  ];
}

const forOpencode = ({ wire }: Connection): string[] => exportLines(wire().env);

const RECIPES: Record<ClientName, (connection: Connection) => string[]> = {
  claude: (connection) => [
    ...exportLines(connection.wire().env),
    "# An ANTHROPIC_BASE_URL in Claude Code's settings.json beats the variable.",
    addRecall('claude mcp add', connection),
  ],
  codex: forCodex,
  opencode: forOpencode,
  kilo: forOpencode,
  gemini: (connection) => [
    ...exportLines({
      GOOGLE_GEMINI_BASE_URL: connection.url,
      GEMINI_CLI_CUSTOM_HEADERS: keyHeader(connection),
    }),
    addRecall('gemini mcp add --trust', connection),
  ],
  anthropic: forSdk(SDKS.anthropic),
  openai: forSdk(SDKS.openai),
};

function setupOf(client: ClientName, invocation: Invocation) {
  if (client === 'anthropic' || client === 'openai') {
    const provider: Provider = { vendor: client, baseUrl: invocation.env[SDKS[client]], login: 'key' };
    return checkUrls({ providers: [provider], wire: () => ({ args: [], env: {} }) });
  }
  return inspectAgent(client, invocation);
}

/** The settings that point a client at the gateway without a launcher. It starts the gateway if need be. */
export async function settingsByHand(
  client: ClientName,
  settings: Settings,
  onStart: () => void,
): Promise<string> {
  const { env } = process;
  const setup = setupOf(client, { args: [], cwd: process.cwd(), env });
  if ('bypass' in setup)
    throw new UserError(`${client} cannot use the gateway: ${setup.bypass.cause}; ${setup.bypass.fix}`);
  const link = linkThrough(await chooseRoute(setup.providers, settings, { env, onStart }), {
    ...settings,
    key: KEY,
  });
  const folder = new PrivateFolder(settings.home);
  const wire = () => setup.wire(link, () => folder.path());
  const lines = RECIPES[client]({ url: link.urlFor(setup.providers[0]!)!, gateway: link.gateway!, wire });
  folder.remove();
  return lines.join('\n');
}
