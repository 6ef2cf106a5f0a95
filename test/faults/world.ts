import { startJev, type JevServer } from '../support/jev-process.ts';
import { prefers, startMockJev, type JevRequest, type MockJev } from '../support/mock-jev.ts';
import {
  shellCall,
  stepInTurn,
  type ModelRequest,
  type RecordedRequest,
  type Reply,
} from '../support/mock-provider/index.ts';
import { startStack, type Stack } from '../support/stack.ts';
import { waitFor } from '../support/wait.ts';

/** Five minutes of cache last 30 ms, so that caches expire and compaction pays within a short run. */
const TIME_SCALE = 0.0001;

/** One life of one gateway process. */
export interface Gateway {
  readonly server: JevServer;
  /** Whether a load balancer would send it requests. */
  state: 'up' | 'draining' | 'killed';
  /** The probes of its requests in flight. */
  readonly open: Set<string>;
  /** The conversations of which it could tell that edits were lost. */
  readonly knownLosses: Set<string>;
  /** Those requests too of which it could tell only that it had no record. */
  recoveries: number;
}

const shellOffered = ({ questions }: JevRequest) =>
  Object.keys(questions.tool?.criteria ?? {}).find((name) => /bash|exec|shell/i.test(name));

const lifeOf = (server: JevServer): Gateway => ({
  server,
  state: 'up',
  open: new Set(),
  knownLosses: new Set(),
  recoveries: 0,
});

/** The processes under test, what has been done to them, and what has been found. */
export class World {
  stack!: Stack;
  jev!: MockJev;
  gateways: Gateway[] = [];

  fault = 'no fault';
  /** Goes up when a fault starts and when it ends. */
  epoch = 0;
  flushes = 0;
  /** When the ledger was last made unreadable; Infinity while it is. */
  outageEndedAt = 0;
  streamsSlowly = false;
  /** Users slow down while the test only waits, say for a circuit breaker to close. */
  isWaiting = false;
  isOver = false;
  jevCalls = 0;

  readonly violations: string[] = [];
  readonly counts = {
    requests: 0,
    faults: 0,
    lostWithKilledGateway: 0,
    hints: 0,
    stubs: 0,
    replaysChecked: 0,
    replaysWithoutLedger: 0,
    recallsChecked: 0,
    recoveries: 0,
    recoveriesCounted: 0,
    unknownHistories: 0,
    streamsDrained: 0,
  };

  private readonly arrivals = new Map<string, RecordedRequest[]>();

  async start(redis: boolean): Promise<this> {
    // Jev always names the shell, and thinks that no result is needed again.
    this.jev = await startMockJev({ script: prefers({ tool: shellOffered }, () => 0.05) });
    const env = {
      ...this.jev.env,
      JEV_TIME_SCALE: `${TIME_SCALE}`,
      JEV_TIMEOUT_MS: '400',
      JEV_LOG_LEVEL: 'warn',
    };
    this.stack = await startStack({
      redis,
      env,
      timeScale: TIME_SCALE,
      script: (request) => this.reply(request),
    });
    this.gateways = [lifeOf(this.stack.gateway)];
    if (redis) this.gateways.push(lifeOf(await startJev(['serve'], this.stack.env)));
    return this;
  }

  async close(): Promise<void> {
    await Promise.all(this.gateways.map(({ server }) => server.stop('SIGKILL')));
    await Promise.all([this.stack?.close(), this.jev?.close()]);
  }

  violated(what: string): void {
    this.violations.push(`After ${this.counts.faults} faults, at ${this.fault}: ${what}`);
  }

  /** The gateway in that place if it is up, else any that is. */
  gatewayAt(place: number): Promise<Gateway> {
    const isUp = (gateway?: Gateway) => gateway?.state === 'up';
    return waitFor('a gateway', () => [this.gateways[place], ...this.gateways].find(isUp), 60_000);
  }

  async restart(place: number, signal: 'SIGKILL' | 'SIGTERM'): Promise<void> {
    const gateway = this.gateways[place]!;
    gateway.state = signal === 'SIGKILL' ? 'killed' : 'draining';
    const { code } = await gateway.server.stop(signal);
    if (signal === 'SIGTERM' && code !== 0) this.violated(`SIGTERM ended the gateway with ${code}`);
    this.gateways[place] = lifeOf(await gateway.server.restart());
  }

  /** Called before a gateway ends, as its metrics end with it. */
  async checkRecoveriesCounted({ server, knownLosses, recoveries }: Gateway): Promise<void> {
    const losses = knownLosses.size;
    let [lost, unknown] = [0, 0];
    const hasAll = async () => {
      lost = await server.metric('jev_recoveries_total');
      unknown = await server.metric('jev_unknown_histories_total');
      return lost >= losses && lost + unknown >= recoveries;
    };
    await waitFor('the count', hasAll, 3000).catch(() =>
      this.violated(`of ${recoveries} recoveries (${losses} known), ${lost} and ${unknown} were counted`),
    );
    this.counts.recoveriesCounted += lost;
    this.counts.unknownHistories += unknown;
  }

  /** Each try that reached the provider for the request with this probe. */
  triesOf(probe: string): RecordedRequest[] {
    const { requests, turns } = this.stack.provider;
    for (const request of requests.splice(0)) {
      const key = String(request.headers['x-probe']);
      this.arrivals.set(key, [...(this.arrivals.get(key) ?? []), request]);
    }
    turns.length = 0;
    this.jevCalls += this.jev.requests.splice(0).length;
    return this.arrivals.get(probe) ?? [];
  }

  forget(probe: string): void {
    this.triesOf(probe);
    this.arrivals.delete(probe);
  }

  /** Makes as many calls as the turn's prompt asks for. */
  private reply(request: ModelRequest): Reply {
    const wanted = Number([...request.text.matchAll(/in (\d+) steps/g)].at(-1)![1]);
    const eventGapMs = this.streamsSlowly ? 100 : 0;
    if (stepInTurn(request) >= wanted)
      return { text: `Done with ${request.headers['x-probe']}.`, eventGapMs };
    return { calls: [shellCall(request, `make check-${request.step}`)], eventGapMs };
  }
}
