// npm run bench:run -- bench/routing.ts [policy] [latency] [outages]
import { timeDecisions } from './routing/latency.ts';
import { timeOutages } from './routing/outages.ts';
import { timePolicy } from './routing/policy.ts';
import { printMachine } from './support/table.ts';

const asked = process.argv.slice(2);
printMachine();
for (const [name, part] of Object.entries({
  policy: timePolicy,
  latency: timeDecisions,
  outages: timeOutages,
}))
  if (asked.length === 0 || asked.includes(name)) await part();
