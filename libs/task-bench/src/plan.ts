import { join } from 'node:path';
import { readTextFile, SETTINGS, UserError, type Settings } from '@jev/config';
import { digest } from '@jev/conversation';
import { printable } from '@jev/config/printable';
import { dollars, plural } from '@jev/insights/wording';
import { jevNotice } from '@jev/jev-client/notice';
import { AGENTS, inspectAgent, isOurGateway, requireInstalled, type Invocation } from '@jev/launcher';
import { BENCH_AGENTS, type BenchAgent } from './agents.ts';
import { scheduleOf, type Arm, type Slot } from './results.ts';
import { carriedVariables } from './run/gateway.ts';
import type { Task } from './tasks.ts';

export interface Wishes {
  readonly tasks: readonly Task[];
  readonly agent: BenchAgent;
  /** Passed on to the agent. */
  readonly agentArgs: readonly string[];
  readonly usesUserTools: boolean;
  readonly rounds: number;
  readonly budget: number;
  /** The "on" arm's gateway runs with these. */
  readonly settings: Settings;
}

export interface Plan extends Wishes {
  readonly schedule: readonly Slot[];
  /** Equal for plans whose runs may be pooled. The rounds and the budget are no part of it. */
  readonly fingerprint: string;
}

const POLICY_FILES = ['rules.yaml', 'steering.yaml', 'models.yaml'];

export function planOf(wishes: Wishes): Plan {
  const { tasks, agent, agentArgs, usesUserTools, rounds, settings } = wishes;
  const secrets = Object.values(SETTINGS).flatMap((each) => (each.isSecret ? each.variable : []));
  const variables = Object.entries(carriedVariables(settings)).filter(([name]) => !secrets.includes(name));
  const policy = POLICY_FILES.map((name) => readTextFile(join(settings.configDirectory, name)));
  const identity = [tasks, agent, agentArgs, usesUserTools, variables, policy, jevNotice(settings)];
  return {
    ...wishes,
    schedule: scheduleOf(
      tasks.map(({ name }) => name),
      rounds,
    ),
    fingerprint: Buffer.from(digest(JSON.stringify(identity)), 'base64url').toString('hex', 0, 6),
  };
}

export function argumentsFor(plan: Plan, arm: Arm, prompt: string, invocation: Invocation): string[] {
  const { args, clean, withoutRecall } = BENCH_AGENTS[plan.agent];
  return [
    ...args,
    ...(plan.usesUserTools ? [] : clean(invocation)),
    ...(arm === 'off' ? withoutRecall : []),
    ...plan.agentArgs,
    '--',
    prompt,
  ];
}

/** Throws a UserError if the agent's runs could not be measured. */
export function checkAgent({ agent, agentArgs, settings }: Plan): void {
  const { title } = AGENTS[agent];
  requireInstalled(agent);
  const setup = inspectAgent(agent, { args: agentArgs, cwd: process.cwd(), env: process.env });
  if ('bypass' in setup)
    throw new UserError(`${title} cannot be measured: ${setup.bypass.cause}; ${setup.bypass.fix}`);
  if (setup.providers.some(({ baseUrl }) => baseUrl && isOurGateway(baseUrl, settings)))
    throw new UserError(
      `${title} is set to use your gateway, so no run would be without it; remove that base URL for the benchmark`,
    );
}

/** What the user agrees to. */
export function describePlan(plan: Plan, done: number, spent: number): string {
  const { tasks, agent, rounds, schedule, budget, settings, usesUserTools } = plan;
  const { title } = AGENTS[agent];
  const origin = ({ source: { kind, path, version } }: Task) =>
    kind === 'folder'
      ? `a copy of ${path}`
      : `commit ${version.slice(0, 10)} of ${path}, without uncommitted changes`;
  return [
    `This starts ${plural(schedule.length - done, 'paid run')} of ${title}: ${plural(tasks.length, 'task')}, ` +
      `${plural(rounds, 'run')} each with the gateway off and on${done ? `, less ${done} already done` : ''}.`,
    ...tasks.map((task) => printable(`  ${task.name}: from ${origin(task)}`)),
    `It stops at ${dollars(budget)}${spent ? `, of which ${dollars(spent)} is spent` : ''}.`,
    `${title} runs ${usesUserTools ? 'with' : 'without'} your MCP servers, plugins and skills. It ${BENCH_AGENTS[agent].freedom}.`,
    `"On" means routing ${settings.routing} and compaction ${settings.compaction}. ${jevNotice(settings)}`,
  ].join('\n');
}
