import { existsSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { loadSettings, SETTING_GROUPS, SETTINGS, UserError, type Settings } from '@jev/config';
import { connectGateway, stopLocalGateway, type GatewayClient, type GatewayStatus } from '@jev/launcher';
import type { Arm, Reading } from '../results.ts';
import { readingOf } from './reading.ts';

const { Gateway, Routing, Compaction } = SETTING_GROUPS;

// Not the user's Redis, team, holdout or address: a run shares no state, and reports to nobody.
const CARRIED = [
  ...Object.keys({ ...Gateway, ...Routing, ...Compaction }).filter(
    (name) => !['host', 'port', 'home', 'redisUrl'].includes(name),
  ),
  'withhold',
  'anthropicKey',
  'openaiKey',
  'geminiKey',
] as (keyof typeof SETTINGS)[];

/** The user's settings that a run's gateway takes over, as variables. */
export const carriedVariables = (settings: Settings): Record<string, string> =>
  Object.fromEntries(
    CARRIED.filter((name) => settings[name] !== SETTINGS[name].fallback).map((name) => [
      SETTINGS[name].variable,
      String(settings[name]),
    ]),
  );

/** Lends the run the user's rules and price table, but not config.yaml. */
function lendConfig(from: string, to: string): void {
  mkdirSync(to);
  for (const name of existsSync(from) ? readdirSync(from) : [])
    if (name !== 'config.yaml') symlinkSync(join(from, name), join(to, name));
}

// An agent's build can starve the machine for a while, which must not cost a paid run.
const PATIENTLY = { timeoutMs: 60_000 };

const homeIn = (runFolder: string): string => join(runFolder, 'gateway');

/** Also ends the gateway of a run whose `jev bench` was killed. */
export async function stopGatewayIn(runFolder: string, settings: Settings): Promise<void> {
  await stopLocalGateway({
    ...settings,
    home: homeIn(runFolder),
    host: '127.0.0.1',
    port: 0,
    key: undefined,
  });
}

/** A gateway for one run. In the "off" arm it changes nothing and only counts, so both arms have the same meter. */
export class RunGateway {
  private constructor(
    readonly settings: Settings,
    private readonly client: GatewayClient,
    readonly pid: number,
  ) {}

  static async start(runFolder: string, arm: Arm, user: Settings): Promise<RunGateway> {
    const config = join(runFolder, 'config');
    lendConfig(user.configDirectory, config);
    const env = {
      ...process.env,
      ...Object.fromEntries(Object.values(SETTINGS).map(({ variable }) => [variable, undefined])),
      ...carriedVariables(user),
      ...(arm === 'off' && { JEV_ROUTING: 'off', JEV_COMPACTION: 'off', JEV_SKILLS: 'off' }),
      JEV_HOME: homeIn(runFolder),
      JEV_PORT: '0',
      JEV_DRAIN_SECONDS: '0',
    };
    const settings = loadSettings({ config }, env);
    const client = await connectGateway(settings, { start: true, env });
    return new RunGateway(settings, client, (await client.status()).pid);
  }

  async read(): Promise<Reading> {
    const metrics = await fetch(`${this.client.url}/metrics`).then(
      (reply) => reply.text(),
      () => undefined,
    );
    // The launcher replaces a gateway that crashes, and the new one counts from zero.
    if (!metrics || (await this.client.get<GatewayStatus>('/jev/status', PATIENTLY)).pid !== this.pid)
      throw new UserError(
        "a run's gateway crashed, so the run cannot be measured; the same command repeats it",
      );
    return readingOf(metrics);
  }
}
