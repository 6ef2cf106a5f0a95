import { join, resolve } from 'node:path';
import { expandHome, UserError } from '@jev/config';
import { BENCH_AGENTS, planOf, readTasks, type BenchAgent } from '@jev/task-bench';
import { parseCommand } from '../arguments.ts';

const USAGE = `Usage: jev bench TASKS.yaml|--examples [options] [-- AGENT_ARGUMENTS]

Runs each task with a real agent, with the gateway off and on, and compares them.
It asks before it spends anything. The same command goes on after an interrupt.

  --examples       Use the two tasks that ship with jev: a bug hunt and a feature
  --agent NAME     claude (the default) or codex
  --model NAME     The agent's model
  --runs N         Runs of each task on each side (default: 5)
  --budget DOLLARS Stop when this much is spent (default: 20)
  --user-tools     Keep your MCP servers, plugins and skills
  --out DIR        Where results and logs go (default: under JEV_HOME/bench)
  --json           Print the report as JSON
  --dry-run        Only print what would be run
  --yes, -y        Do not ask

TASKS.yaml, in the repository to work on:
  tasks:
    - name: login-bug
      prompt: The login test fails. Find out why, and fix it.
      setup: npm ci
      verify: npm test`;

const OPTIONS = {
  examples: { type: 'boolean' },
  agent: { type: 'string', default: 'claude' },
  model: { type: 'string' },
  runs: { type: 'string', default: '5' },
  budget: { type: 'string', default: '20' },
  'user-tools': { type: 'boolean', default: false },
  out: { type: 'string' },
  json: { type: 'boolean' },
  'dry-run': { type: 'boolean' },
  yes: { type: 'boolean', short: 'y' },
} as const;

function demand(isValid: boolean, flag: string, accepts: string, given: string): void {
  if (!isValid) throw new UserError(`--${flag} must be ${accepts}, not ${JSON.stringify(given)}`, 2);
}

export function parseBenchOptions(args: string[]) {
  const split = args.includes('--') ? args.indexOf('--') : args.length;
  const { values, positionals, settings } = parseCommand(args.slice(0, split), USAGE, OPTIONS);
  const [agent, rounds, budget] = [
    values.agent.toLowerCase(),
    Number(values.runs),
    Number(values.budget.replace(/^\$/, '')),
  ];
  demand(Object.hasOwn(BENCH_AGENTS, agent), 'agent', Object.keys(BENCH_AGENTS).join(' or '), values.agent);
  demand(
    Number.isInteger(rounds) && rounds >= 1 && rounds <= 1000,
    'runs',
    'a whole number from 1 to 1000',
    values.runs,
  );
  demand(budget > 0 && budget < Infinity, 'budget', 'a number of dollars above 0', values.budget);
  if (positionals.length !== (values.examples ? 0 : 1))
    throw new UserError('name one tasks file, or use --examples; "jev bench --help" shows how', 2);

  const plan = planOf({
    tasks: readTasks(positionals[0] ?? join(__dirname, '../../examples/bench/tasks.yaml')),
    agent: agent as BenchAgent,
    agentArgs: [...(values.model ? ['--model', values.model] : []), ...args.slice(split + 1)],
    usesUserTools: values['user-tools'],
    rounds,
    budget,
    settings,
  });
  return { ...values, plan, out: values.out && resolve(expandHome(values.out)) };
}
