import { randomUUID } from 'node:crypto';
import { isIPv6 } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Settings } from '@jev/config';
import { isRunning } from '../is-running.ts';
import { spawnGateway, type Environment } from './background.ts';
import { GatewayClient, NoGatewayError } from './client.ts';
import { readRecord, type GatewayRecord } from './record.ts';
import { HomeSecret } from './secret.ts';

const START_TIMEOUT_MS = 30_000;
const POLL_MS = 20;

/** Something holds the gateway's port, and does not prove to be the user's gateway. */
export class PortTakenError extends NoGatewayError {
  constructor(
    readonly detail: string,
    readonly fix = "set JEV_PORT to a free port, or JEV_GATEWAY_URL if it is your team's gateway",
  ) {
    super(`${detail}; ${fix}`);
  }
}

export class SilentGatewayError extends PortTakenError {
  constructor({ url, pid }: GatewayRecord) {
    super(`your gateway at ${url} does not answer`, `try again, and then resume or end its process, ${pid}`);
  }
}

export interface ConnectOptions {
  /** Start a background gateway if none runs. */
  readonly start?: boolean;
  /** Use the user's own gateway even if JEV_GATEWAY_URL names the team's. */
  readonly local?: boolean;
  /** The environment of a gateway that has to be started. */
  readonly env?: Environment;
  /** Called if this call was the one that started it. */
  onStart?(): void;
}

/** The team's gateway if JEV_GATEWAY_URL is set, else the user's own. Throws a NoGatewayError if that is not there. */
export async function connectGateway(
  settings: Settings,
  options: ConnectOptions = {},
): Promise<GatewayClient> {
  if (settings.gatewayUrl && !options.local) return new GatewayClient(settings.gatewayUrl, settings.key);
  const running = await findLocalGateway(settings);
  if (running) return running;
  if (options.start) return startOnce(settings, options);
  throw new NoGatewayError(
    'no gateway is running; "jev serve" or a launcher such as "jev claude" starts one',
  );
}

export function localUrl({ host, port }: Pick<Settings, 'host' | 'port'>): string {
  const reachable = host === '0.0.0.0' || host === '::' ? '127.0.0.1' : host;
  return `http://${isIPv6(reachable) ? `[${reachable}]` : reachable}:${port}`;
}

type Listener = 'ours' | 'nobody' | 'silent' | 'stranger';

/** Sends no key. The proof covers the port, so a program cannot get it by passing the question on to our gateway. */
export async function whoListens(url: string, home: string): Promise<Listener> {
  const challenge = randomUUID();
  const secret = HomeSecret.readOrCreate(home);
  try {
    const path = `/jev/identity?challenge=${challenge}`;
    const { proof } = await new GatewayClient(url).get<{ proof?: string }>(path, { timeoutMs: 3000 });
    return secret.hasSigned(proof, 'identity', challenge, new URL(url).port || '80') ? 'ours' : 'stranger';
  } catch (error) {
    const { code } = error as NoGatewayError;
    return code === 'ECONNREFUSED' ? 'nobody' : code === 'ABORT_ERR' ? 'silent' : 'stranger';
  }
}

/** Looks on the configured port, then wherever this JEV_HOME's gateway said it listens. Throws if a stranger has the port. */
export async function findLocalGateway(settings: Settings): Promise<GatewayClient | undefined> {
  const { home, port, key } = settings;
  const configured = localUrl(settings);
  const listener = port === 0 ? 'nobody' : await whoListens(configured, home);
  if (listener === 'ours') return new GatewayClient(configured, key);
  const record = readRecord(home);
  if (record) {
    const recorded = record.url === configured ? listener : await whoListens(record.url, home);
    if (recorded === 'ours') return new GatewayClient(record.url, key);
    if (recorded === 'silent' && isRunning(record.pid)) throw new SilentGatewayError(record);
  }
  if (listener === 'nobody') return undefined;
  throw new PortTakenError(`port ${port} is taken by another program, or by a gateway with another JEV_HOME`);
}

async function startOnce(settings: Settings, options: ConnectOptions): Promise<GatewayClient> {
  HomeSecret.readOrCreate(settings.home);
  const { default: lockfile } = await import('proper-lockfile');
  const release = await lockfile.lock(join(settings.home, 'start'), {
    realpath: false,
    retries: { retries: (2 * START_TIMEOUT_MS) / 50, factor: 1, minTimeout: 50 },
    // At worst two gateways start, and the second cannot have the port or the ledger.
    onCompromised: () => {},
  });
  try {
    return (await findLocalGateway(settings)) ?? (await start(settings, options));
  } finally {
    await release();
  }
}

async function start(
  settings: Settings,
  { env = process.env, onStart }: ConnectOptions,
): Promise<GatewayClient> {
  const { child, lastWords } = spawnGateway(settings, env);
  for (const deadline = Date.now() + START_TIMEOUT_MS; Date.now() < deadline; await sleep(POLL_MS)) {
    const record = readRecord(settings.home);
    if (record && record.pid === child.pid && (await whoListens(record.url, settings.home)) === 'ours') {
      onStart?.();
      return new GatewayClient(record.url, settings.key);
    }
    if (child.exitCode !== null || child.signalCode)
      throw new NoGatewayError(`the gateway could not start: ${lastWords()}`);
  }
  child.kill('SIGKILL');
  throw new NoGatewayError(`the gateway did not start in ${START_TIMEOUT_MS / 1000} s; see "jev logs"`);
}
