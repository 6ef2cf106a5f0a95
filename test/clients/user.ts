import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { dirname, join } from 'node:path';
import {
  removeFolder,
  REPOSITORY,
  runJev,
  temporaryFolder,
  type Environment,
  type Finished,
} from '../support/jev-process.ts';
import { listenOnLoopback } from '../support/ports.ts';

export const AGENTS_FOLDER = join(REPOSITORY, 'test/clients/agents');

export type AgentName = 'claude' | 'codex' | 'opencode' | 'kilo' | 'gemini';

export interface AskOptions {
  /** More of the agent's own arguments, such as a model. */
  readonly args?: readonly string[];
  readonly env?: Environment;
  /** Continues the last conversation. */
  readonly resume?: boolean;
  /** Runs the agent itself, straight at the provider that `JEV_*_URL` names. Claude Code and Codex only. */
  readonly withoutJev?: boolean;
}

export interface User {
  readonly home: string;
  /** The folder that the agents work in. */
  readonly project: string;
  /** What every command gets: dummy keys, the agents on PATH, and no telemetry, updates or way out of loopback. */
  readonly env: Environment;
  /** Writes a file under the home folder; anything but text is written as JSON. */
  write(path: string, content: string | object): void;
  jev(args: string[], env?: Environment): Promise<Finished>;
  /** One non-interactive turn through the agent's launcher, with its shell tool allowed. */
  ask(agent: AgentName, prompt: string, options?: AskOptions): Promise<Finished>;
  close(): Promise<void>;
}

export const QUIET_CODEX =
  'check_for_update_on_startup = false\nanalytics.enabled = false\nfeatures.plugins = false\n';

export const QUIET_GEMINI = {
  security: { auth: { selectedType: 'gemini-api-key' } },
  privacy: { usageStatisticsEnabled: false },
  general: { enableAutoUpdate: false },
};

/** `chat/m` speaks Chat Completions. `anthropic/…` and `openai/…` models need no entry. */
const chatProvider = (baseURL?: string) => ({
  provider: {
    chat: { npm: '@ai-sdk/openai-compatible', options: { baseURL, apiKey: 'dummy-key' }, models: { m: {} } },
  },
  model: 'chat/m',
  permission: { bash: 'allow' },
});

const opencodeTurn = (prompt: string, args: readonly string[], resume: boolean) => [
  'run',
  ...(resume ? ['-c'] : ['--title', 'test']),
  ...args,
  prompt,
];

const ONE_TURN: Record<AgentName, typeof opencodeTurn> = {
  claude: (prompt, args, resume) => [
    '-p',
    prompt,
    ...(resume ? ['-c'] : []),
    ...args,
    '--allowedTools',
    'Bash',
  ],
  codex: (prompt, args, resume) => [
    ...'exec --skip-git-repo-check -s danger-full-access'.split(' '),
    ...args,
    ...(resume ? ['resume', '--last', prompt] : [prompt]),
  ],
  opencode: opencodeTurn,
  kilo: opencodeTurn,
  gemini: (prompt, args, resume) => [
    ...(args.includes('-m') ? [] : ['-m', 'gemini-2.5-pro']),
    ...(resume ? ['--resume', 'latest'] : []),
    ...args,
    '--yolo',
    '-p',
    prompt,
  ],
};

const agentVariables = (proxy: string): Environment => ({
  PATH: `${AGENTS_FOLDER}/node_modules/.bin:${dirname(process.execPath)}:${process.env.PATH}`,
  HTTP_PROXY: proxy,
  HTTPS_PROXY: proxy,
  NO_PROXY: '127.0.0.1,localhost',
  ANTHROPIC_API_KEY: 'dummy-key',
  CODEX_API_KEY: 'dummy-key',
  OPENAI_API_KEY: 'dummy-key',
  GEMINI_API_KEY: 'dummy-key',
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
  GEMINI_CLI_TRUST_WORKSPACE: 'true',
  OPENCODE_DISABLE_AUTOUPDATE: '1',
  OPENCODE_DISABLE_MODELS_FETCH: '1',
  KILO_DISABLE_AUTOUPDATE: '1',
  KILO_DISABLE_MODELS_FETCH: '1',
  KILO_DISABLE_SESSION_INGEST: '1',
  KILO_TELEMETRY_LEVEL: 'off',
  KILO_NO_DAEMON: '1',
});

/**
 * Someone with the real agents installed. With a stack's `env` they share its HOME, so their launchers find its
 * gateway. Without a HOME in `given` they get an empty one, and the first launch starts a gateway that `close` stops.
 */
export async function createUser(
  given: Environment,
  { command }: { command?: readonly string[] } = {},
): Promise<User> {
  const proxy = createServer((socket) =>
    socket
      .on('error', () => {})
      .end('HTTP/1.1 403 Forbidden\r\n\r\n')
      .resume(),
  );
  const home = given.HOME ?? temporaryFolder();
  const project = join(home, 'project');
  const env: Environment = {
    ...agentVariables(`http://127.0.0.1:${await listenOnLoopback(proxy)}`),
    ...given,
    HOME: home,
  };

  const user: User = {
    home,
    project,
    env,
    write(path, content) {
      mkdirSync(dirname(join(home, path)), { recursive: true });
      writeFileSync(join(home, path), typeof content === 'string' ? content : JSON.stringify(content));
    },
    jev: (args, more) => runJev(args, { ...env, ...more }, { cwd: project, command }),
    ask(agent, prompt, { args = [], env: more, resume = false, withoutJev } = {}) {
      const turn = ONE_TURN[agent](prompt, args, resume);
      if (!withoutJev) return user.jev([agent, ...turn], more);
      const address = agent === 'codex' ? ['-c', `openai_base_url="${env.JEV_OPENAI_URL}"`] : [];
      const direct = { ...env, ANTHROPIC_BASE_URL: env.JEV_ANTHROPIC_URL, ...more };
      return runJev([...address, ...turn], direct, { cwd: project, command: [agent] });
    },
    async close() {
      proxy.close();
      if (given.HOME) return;
      await user.jev(['stop']);
      removeFolder(home);
    },
  };
  mkdirSync(project, { recursive: true });
  user.write('.codex/config.toml', QUIET_CODEX);
  user.write('.gemini/settings.json', QUIET_GEMINI);
  for (const name of ['opencode', 'kilo'])
    user.write(`.config/${name}/${name}.json`, chatProvider(env.JEV_OPENAI_URL));
  return user;
}
