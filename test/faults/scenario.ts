import { waitFor } from '../support/wait.ts';
import { Conversation } from './conversation.ts';
import { EMBEDDED_FAULTS, JEV_FAULTS, REDIS_FAULTS, type Fault } from './faults.ts';
import { randomFrom } from './random.ts';
import { World } from './world.ts';

const USERS = 8;
const MOST_VIOLATIONS = 20;

export interface Scenario {
  readonly redis: boolean;
  /** Fixes the conversations and the order of the faults, though not how the processes interleave. */
  readonly seed: string;
  /** How many times each kind of fault strikes. */
  readonly rounds: number;
  /** Requests during each fault, and again after it. */
  readonly requestsPerPhase: number;
}

async function strike(world: World, { redis, seed, rounds, requestsPerPhase }: Scenario): Promise<void> {
  const random = randomFrom(seed);
  const until = (what: string, isMet: () => boolean) => waitFor(what, () => world.isOver || isMet(), 120_000);
  async function endure(): Promise<void> {
    world.epoch++;
    world.isWaiting = false;
    const goal = world.counts.requests + requestsPerPhase;
    await until('requests', () => world.counts.requests >= goal);
    world.isWaiting = true;
  }
  /** A fault proves little unless edits are being made when it comes. This also shows that the last one healed. */
  async function heal(): Promise<void> {
    const { hints, stubs } = world.counts;
    await endure();
    await until(
      `new edits after ${world.fault}`,
      () => world.counts.hints > hints && world.counts.stubs > stubs,
    );
  }

  const kinds: [string, Fault][] = Object.entries({
    ...(redis ? REDIS_FAULTS : EMBEDDED_FAULTS),
    ...JEV_FAULTS,
  });
  await heal();
  for (const [name, fault] of Array.from({ length: rounds }, () => random.shuffle(kinds)).flat()) {
    if (world.isOver || world.violations.length >= MOST_VIOLATIONS) return;
    world.fault = name;
    world.counts.faults++;
    await fault(world, endure, random);
    await heal();
  }
  for (const gateway of world.gateways) await world.checkRecoveriesCounted(gateway);
}

/** Drives conversations through every kind of fault, and gives what was counted and each broken promise. */
export async function runScenario(scenario: Scenario) {
  const world = new World();
  let conversations = 0;
  async function converse(): Promise<void> {
    while (!world.isOver) await new Conversation(world, `${scenario.seed}-${conversations++}`).run();
  }
  try {
    await world.start(scenario.redis);
    const actors = [strike(world, scenario), ...Array.from({ length: USERS }, converse)];
    await Promise.all(
      actors.map((actor) =>
        actor.catch((error) => world.violated(error.stack)).finally(() => (world.isOver = true)),
      ),
    );
    const unexpected = world.stack.provider.refusals.filter(
      (reason) => !reason.includes('bound to a different'),
    );
    return { counts: world.counts, violations: [...world.violations, ...unexpected, ...world.jev.refusals] };
  } finally {
    await world.close();
  }
}
