import { randomUUID } from 'node:crypto';
import type { ModelRequest } from '../support/mock-provider/index.ts';
import { ScriptedAgent, type Step } from '../support/scripted-agent.ts';
import { sleep } from '../support/wait.ts';
import { randomFrom, type Random } from './random.ts';
import { ReplayCheck } from './replay-check.ts';
import { recallIdOf } from './view.ts';
import type { Gateway, World } from './world.ts';

const CLIENTS = [
  { format: 'messages', model: 'claude-opus-5-5' },
  { format: 'messages', model: 'claude-opus-5-5', stream: false },
  { format: 'messages', model: 'claude-opus-5' },
  { format: 'responses', model: 'gpt-6.3-astra' },
  { format: 'responses', model: 'gpt-5.5' },
  { format: 'chat', model: 'gpt-5.5' },
  { format: 'gemini', model: 'gemini-4-argon' },
] as const;

const GIVE_UP_MS = 20_000;

/** One user's work, and the checks on each of its requests. */
export class Conversation {
  private readonly random: Random;
  private readonly originals = new Map<string, string>();
  private readonly recalledIn = new Map<string, number>();
  private readonly replay: ReplayCheck;
  private agent: ScriptedAgent;
  private place = 0;

  constructor(
    private readonly world: World,
    private readonly name: string,
  ) {
    this.random = randomFrom(name);
    this.replay = new ReplayCheck(world, name, (what) => this.violated(what));
    this.agent = new ScriptedAgent({
      url: '',
      ...this.random.pick(CLIENTS),
      runTool: ({ id }) => this.resultOf(id),
    });
  }

  async run(): Promise<void> {
    const { world, random } = this;
    for (let turn = random.between(3, 7); turn > 0; turn--) {
      this.place = random.between(0, world.gateways.length - 1);
      if (random.chance(0.1)) this.agent = this.agent.fork();
      this.agent.say(`Find why ${this.name} fails check ${turn}, in ${random.between(2, 9)} steps.`);
      for (let hasWork = true; hasWork;) {
        if (world.isOver) return;
        const step = await this.step();
        if (step === 'failed') return;
        if (step && random.chance(0.04)) this.agent.rewind(random.between(1, 2));
        else hasWork = !step || step.calls.length > 0;
      }
    }
  }

  private resultOf(callId: string): string {
    const line = (_: unknown, index: number) =>
      `${index}: compiled a unit of ${callId.slice(-6)} without any warning`;
    const text = Array.from({ length: this.random.pick([3, 40, 120, 240]) }, line).join('\n');
    this.originals.set(callId, text);
    return text;
  }

  /** Undefined for a request that went down with its gateway, which a client sends again. */
  private async step(): Promise<Step | 'failed' | undefined> {
    const { world, agent } = this;
    if (world.isWaiting) await sleep(this.random.between(50, 250));
    let gateway: Gateway;
    do gateway = await world.gatewayAt(this.place);
    while (gateway.state !== 'up');
    const [probe, flushes] = [randomUUID(), world.flushes];
    agent.options = { ...agent.options, url: gateway.server.url, headers: { 'x-probe': probe } };
    gateway.open.add(probe);
    const step = await agent.step(AbortSignal.timeout(GIVE_UP_MS)).catch((error: Error) => error);
    gateway.open.delete(probe);
    const tries = world.triesOf(probe);
    world.forget(probe);
    world.counts.requests++;

    if ('isAnswered' in step && step.isAnswered) {
      const request = tries.at(-1) as ModelRequest;
      this.replay.check({ request, tries: tries.length, headers: step.headers, gateway, flushes });
      await this.checkRecall(request, gateway, flushes);
      return step;
    }
    if (gateway.state === 'killed') return void world.counts.lostWithKilledGateway++;
    this.violated(
      `a request failed with ${'status' in step ? `${step.status} ${step.received.slice(0, 300)}` : `${step} ${step.cause}`}`,
    );
    return 'failed';
  }

  /** Each stub is recalled when it appears, and again whenever a fault has started or ended. */
  private async checkRecall({ results }: ModelRequest, gateway: Gateway, flushes: number): Promise<void> {
    const { world } = this;
    const due = results.filter((part) => recallIdOf(part) && this.recalledIn.get(part.id!) !== world.epoch);
    await Promise.all(
      due.map(async (part) => {
        world.counts.stubs += Number(!this.recalledIn.has(part.id!));
        this.recalledIn.set(part.id!, world.epoch);
        const reply = await fetch(`${gateway.server.url}/jev/originals/${recallIdOf(part)}`)
          .then((response) => response.json())
          .catch(String);
        if (reply.text === this.originals.get(part.id!)) world.counts.recallsChecked++;
        else if (gateway.state === 'up' && flushes === world.flushes)
          this.violated(`a stub in use was recalled as ${JSON.stringify(reply).slice(0, 200)}`);
      }),
    );
  }

  private violated(what: string): void {
    const { format, model } = this.agent.options;
    this.world.violated(`${this.name} (${format}, ${model}): ${what}`);
  }
}
