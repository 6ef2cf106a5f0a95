import { execFileSync } from 'node:child_process';
import type { Fault as JevFault } from '../support/mock-jev.ts';
import type { ModelRequest } from '../support/mock-provider/index.ts';
import { isInstalled } from '../support/programs.ts';
import { waitFor } from '../support/wait.ts';
import type { Random } from './random.ts';
import type { World } from './world.ts';

/** Breaks something, lets traffic run while `endure` lasts, and mends it. */
export type Fault = (world: World, endure: () => Promise<void>, random: Random) => Promise<void>;

const anyGateway = (world: World, random: Random) => random.between(0, world.gateways.length - 1);

const killGateway: Fault = async (world, endure, random) => {
  const place = anyGateway(world, random);
  await world.checkRecoveriesCounted(world.gateways[place]!);
  await world.restart(place, 'SIGKILL');
  await endure();
};

/** As a rolling restart does it: out of the load balancer, then SIGTERM with its streams still open. */
const terminateGateway: Fault = async (world, endure) => {
  world.isWaiting = false;
  world.streamsSlowly = true;
  const isStreaming = (probe: string) =>
    world.triesOf(probe).some((each) => (each as ModelRequest).reply?.eventGapMs);
  const gateway = await waitFor('a slow stream', () =>
    world.gateways.find(({ open }) => [...open].some(isStreaming)),
  );
  await world.checkRecoveriesCounted(gateway);
  gateway.state = 'draining';
  await waitFor('its requests to be under way', () =>
    [...gateway.open].every((probe) => world.triesOf(probe).length),
  );
  world.streamsSlowly = false;
  world.counts.streamsDrained += gateway.open.size;
  await world.restart(world.gateways.indexOf(gateway), 'SIGTERM');
  await endure();
};

const killWorker =
  (role: 'routing' | 'compaction'): Fault =>
  async ({ stack: { workers } }, endure) => {
    await workers[role]!.stop('SIGKILL');
    await endure();
    workers[role] = await workers[role]!.restart();
  };

const outage =
  (start: 'stop' | 'pause', end: 'restart' | 'resume', meanwhile?: Fault): Fault =>
  async (world, endure, random) => {
    world.outageEndedAt = Infinity;
    await world.stack.redis![start]();
    await (meanwhile?.(world, endure, random) ?? endure());
    await world.stack.redis![end]();
    world.outageEndedAt = Date.now();
  };

const flushRedis: Fault = async (world, endure) => {
  world.flushes++;
  await world.stack.redis!.flush();
  await endure();
};

const fillRedis: Fault = async ({ stack: { redis } }, endure) => {
  await redis!.command('CONFIG SET maxmemory 1');
  await endure();
  await redis!.command('CONFIG SET maxmemory 0');
};

/** No file of the gateway's may grow, as on a full disk. */
const fillDisk: Fault = async ({ gateways: [gateway] }, endure) => {
  const allow = (bytes: string) =>
    execFileSync('prlimit', [`--pid=${gateway!.server.child.pid}`, `--fsize=${bytes}:`]);
  allow('0');
  await endure();
  allow('unlimited');
};

const breakJev =
  (fault: JevFault): Fault =>
  async (world, endure) => {
    const asked = world.jevCalls;
    world.jev.fault = fault;
    await endure();
    await waitFor('a call to meet the fault', () => world.jevCalls > asked);
    world.jev.fault = undefined;
  };

export const JEV_FAULTS = Object.fromEntries(
  (['hang', 'garbage', 402, 403, 429] as const).map((fault) => [`Jev: ${fault}`, breakJev(fault)]),
);

const GATEWAY_FAULTS = { 'gateway killed': killGateway, 'gateway restarted': terminateGateway };

export const EMBEDDED_FAULTS = {
  ...GATEWAY_FAULTS,
  ...(isInstalled('prlimit') && { 'disk full': fillDisk }),
};

export const REDIS_FAULTS = {
  ...GATEWAY_FAULTS,
  'routing worker killed': killWorker('routing'),
  'compaction worker killed': killWorker('compaction'),
  'Redis stopped': outage('stop', 'restart'),
  'Redis stalled': outage('pause', 'resume'),
  'Redis flushed': flushRedis,
  'Redis full': fillRedis,
  'Redis stopped and gateway killed': outage('stop', 'restart', killGateway),
};
