import { spawn, type ChildProcess } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { freePort } from './ports.ts';
import { waitFor } from './wait.ts';

export const REPOSITORY = fileURLToPath(new URL('../..', import.meta.url));
export const JEV = join(REPOSITORY, 'dist/jev.cjs');

/** Undefined removes a variable. */
export type Environment = Record<string, string | undefined>;

// Nothing listens on this port, so a test that forgets a mock fails without leaving the machine.
const NOWHERE = 'http://127.0.0.1:1';

/** Points every provider at one base URL. */
export const upstreamsAt = (url: string): Environment => ({
  JEV_ANTHROPIC_URL: url,
  JEV_OPENAI_URL: `${url}/v1`,
  JEV_GEMINI_URL: url,
});

export const temporaryFolder = (): string => realpathSync(mkdtempSync(join(tmpdir(), 'jev-test-')));
export const removeFolder = (path: string): void =>
  rmSync(path, { recursive: true, force: true, maxRetries: 3 });

/** Inherits nothing but PATH. */
export const cleanEnvironment = (home: string, env: Environment = {}): Environment => ({
  PATH: `${dirname(process.execPath)}:${process.env.PATH}`,
  HOME: home,
  JEV_PORT: '0',
  TYPESAFE_BASE_URL: NOWHERE,
  // Scripted agents ask far faster than real ones.
  JEV_RATE_LIMIT: '100000',
  ...upstreamsAt(NOWHERE),
  ...env,
});

export interface Finished {
  readonly code: number | null;
  readonly signal: NodeJS.Signals | null;
  readonly stdout: string;
  readonly stderr: string;
}

export interface SpawnOptions {
  /** The home folder by default. */
  readonly cwd?: string;
  /** Written to standard input, which is then closed. With `null` it stays open. */
  readonly input?: string | Buffer | null;
  /** What runs `jev`, if not the built CLI: an installed copy, or a wrapper that sets a limit. */
  readonly command?: readonly string[];
}

export interface JevProcess {
  readonly child: ChildProcess;
  readonly home: string;
  /** Both streams so far. */
  output(): string;
  readonly finished: Promise<Finished>;
  stop(signal?: NodeJS.Signals): Promise<Finished>;
}

/** Starts the built CLI. Unless `env` names a HOME, it gets an empty one that goes when it ends. */
export function spawnJev(args: string[], env: Environment = {}, options: SpawnOptions = {}): JevProcess {
  const home = env.HOME ?? temporaryFolder();
  mkdirSync(home, { recursive: true });
  const { cwd = home, input = '', command = [process.execPath, JEV] } = options;
  const child = spawn(command[0]!, [...command.slice(1), ...args], { cwd, env: cleanEnvironment(home, env) });
  const heard = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const)
    child[name].setEncoding('utf8').on('data', (text) => (heard[name] += text));
  // A command may end without reading its input.
  child.stdin.on('error', () => {});
  if (input !== null) child.stdin.end(input);

  const finished = new Promise<Finished>((resolve, reject) =>
    child.on('error', reject).on('close', (code, signal) => {
      if (!env.HOME) removeFolder(home);
      resolve({ code, signal, ...heard });
    }),
  );
  const stop = (signal: NodeJS.Signals = 'SIGTERM') => (child.kill(signal), finished);
  return { child, home, finished, stop, output: () => heard.stdout + heard.stderr };
}

/** Runs a command to its end. */
export const runJev = (args: string[], env?: Environment, options?: SpawnOptions): Promise<Finished> =>
  spawnJev(args, env, options).finished;

export interface JevServer extends JevProcess {
  readonly url: string;
  /** The sum of the series of that name whose labels include these. */
  metric(name: string, labels?: Record<string, string>): Promise<number>;
  /** Ends it, if it runs, and starts it again on the same port. Its state survives if `env` named a HOME. */
  restart(signal?: NodeJS.Signals): Promise<JevServer>;
}

async function readMetric(url: string, name: string, labels: Record<string, string> = {}): Promise<number> {
  const wanted = Object.entries(labels).map(([label, value]) => `${label}="${value}"`);
  return (await (await fetch(`${url}/metrics`)).text())
    .split('\n')
    .filter((line) => line.split(/[{ ]/)[0] === name && wanted.every((label) => line.includes(label)))
    .reduce((sum, line) => sum + Number(line.split(' ').at(-1)), 0);
}

/** Starts `serve` or a worker on a free port, and resolves once its /health answers. */
export async function startJev(
  args: string[],
  env: Environment = {},
  options?: SpawnOptions,
): Promise<JevServer> {
  const onPort = { ...env, JEV_PORT: env.JEV_PORT ?? `${await freePort()}` };
  const url = `http://127.0.0.1:${onPort.JEV_PORT}`;
  const jev = spawnJev(args, onPort, options);
  let hasEnded = false;
  void jev.finished.then(() => (hasEnded = true));
  const answers = async () => hasEnded || (await fetch(`${url}/health`)).text().then(() => true);
  await waitFor('/health', answers, 50_000).catch(() => jev.stop('SIGKILL'));
  if (hasEnded) throw new Error(`jev ${args.join(' ')} did not start:\n${jev.output()}`);
  return {
    ...jev,
    url,
    metric: (name, labels) => readMetric(url, name, labels),
    restart: (signal) => jev.stop(signal).then(() => startJev(args, onPort, options)),
  };
}
