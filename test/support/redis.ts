import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from './ports.ts';
import { describeWith, isInstalled, succeeds } from './programs.ts';
import { waitFor } from './wait.ts';

const IMAGE = 'redis:7.4-alpine';
const OPTIONS = ['--save', '', '--appendonly', 'yes', '--appendfsync', 'no'];

interface Host {
  start(): Promise<unknown>;
  /** Kills it, as a crash would. Acknowledged writes survive. */
  stop(): Promise<unknown>;
  /** Stalls it: connections stay open and nothing is answered. */
  pause(): Promise<unknown>;
  resume(): Promise<unknown>;
  /** Ends it and deletes its data. */
  close(): Promise<unknown>;
}

export interface TestRedis extends Omit<Host, 'start'> {
  readonly url: string;
  readonly port: number;
  /** Starts it again on the same port with the same data, stopping it first if it runs. */
  restart(): Promise<void>;
  flush(): Promise<void>;
  /** Sends one inline command, such as `CONFIG SET maxmemory 1`, and gives the start of the raw reply. */
  command(line: string): Promise<string>;
}

async function inContainer(port: number): Promise<Host> {
  const { GenericContainer } = await import('testcontainers');
  // Docker would choose another port at each restart.
  const container = await new GenericContainer(IMAGE)
    .withCommand(['redis-server', ...OPTIONS])
    .withExposedPorts({ container: 6379, host: port })
    .start();
  const docker =
    (...args: string[]) =>
    () =>
      promisify(execFile)('docker', [...args, container.getId()]);
  return {
    start: docker('start'),
    stop: docker('stop', '-t', '0'),
    pause: docker('pause'),
    resume: docker('unpause'),
    close: docker('rm', '--force', '--volumes'),
  };
}

async function asProcess(port: number): Promise<Host> {
  const folder = await mkdtemp(join(tmpdir(), 'jev-redis-'));
  const args = ['--port', `${port}`, '--bind', '127.0.0.1', '--dir', folder, ...OPTIONS];
  let server: ChildProcess;
  const stop = async () => server.kill('SIGKILL') && once(server, 'exit');
  return {
    start: () => once((server = spawn('redis-server', args, { stdio: 'ignore' })), 'spawn'),
    stop,
    pause: async () => server.kill('SIGSTOP'),
    resume: async () => server.kill('SIGCONT'),
    close: () => stop().then(() => rm(folder, { recursive: true, force: true })),
  };
}

async function send(port: number, line: string): Promise<string> {
  const socket = connect(port, '127.0.0.1');
  try {
    socket.write(`${line}\r\n`);
    return String(await once(socket, 'data', { signal: AbortSignal.timeout(5000) })).trim();
  } finally {
    socket.destroy();
  }
}

let isDockerUp: boolean | undefined;
const hasDocker = () => (isDockerUp ??= succeeds('docker', 'version'));

const hasRedis = (): boolean => isInstalled('redis-server') || hasDocker();

/** A Redis of one's own on a free port: a container where Docker runs, else a `redis-server`. */
export async function startRedis(): Promise<TestRedis> {
  const port = await freePort();
  const { start, ...host } = await (hasDocker() ? inContainer(port) : asProcess(port));
  const command = (line: string) => send(port, line);
  const startAndWait = async () => {
    await start();
    await waitFor('Redis to answer', async () => (await command('PING')) === '+PONG');
  };
  await startAndWait();
  return {
    ...host,
    url: `redis://127.0.0.1:${port}`,
    port,
    command,
    restart: () => host.stop().then(startAndWait),
    flush: async () => void (await command('FLUSHALL')),
  };
}

export const describeWithRedis = (name: string, body: () => void): void =>
  describeWith('Docker or redis-server', hasRedis(), name, body);
