// The long fault test: npm run test:faults -- [--seed NAME] [--rounds N] [--only embedded|redis]
import { parseArgs } from 'node:util';
import { runScenario } from '../test/faults/scenario.ts';
import { printMachine, printTable } from './support/table.ts';

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: 'long' },
    rounds: { type: 'string', default: '5' },
    only: { type: 'string' },
  },
});

printMachine();
const columns: Record<string, Record<string, number>> = {};
for (const mode of values.only ? [values.only] : ['embedded', 'redis']) {
  const startedAt = Date.now();
  const scenario = {
    redis: mode === 'redis',
    seed: values.seed,
    rounds: Number(values.rounds),
    requestsPerPhase: 50,
  };
  const { counts, violations } = await runScenario(scenario);
  columns[mode] = { ...counts, violations: violations.length, seconds: (Date.now() - startedAt) / 1000 };
  for (const violation of violations) console.error(`${mode}: ${violation}`);
  if (violations.length) process.exitCode = 1;
}

const row = (count: string) => Object.entries(columns).map(([mode, counts]) => [mode, counts[count]]);
printTable(
  Object.keys(Object.values(columns)[0]!).map((count) => ({ count, ...Object.fromEntries(row(count)) })),
);
