// How soon the holdout stops harmful steering, and how often it stops harmless steering.
// npm run bench:run -- bench/holdout.ts [FOLDER]
// FOLDER holds gzipped JSON transcripts, {model, steps: [{role, at, usage}]}, to fit and resample.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { NO_USAGE } from '@jev/conversation';
import { dollarsFor, ModelTable } from '@jev/economics';
import { PAUSE_MS } from '@jev/insights';
import {
  conversationsUntilStop,
  costsFrom,
  FITTED,
  seeded,
  type CostModel,
  type CostSource,
  type Scenario,
} from '@jev/insights/simulation';
import { momentsOf } from '@jev/stats';
import { printTable } from './support/table.ts';

const RUNS = 1000;
const HORIZON = 10_000;

/** The comparison is within one model, so all transcripts are priced as the same one. */
const PRICED_AS = new ModelTable().lookup('claude-opus-4-5');

/** Up to the first long pause, which is when the gateway judges a conversation. */
function turnCosts(path: string): number[] {
  const costs = [0];
  let lastAt = Infinity;
  for (const { role, usage, at } of JSON.parse(gunzipSync(readFileSync(path)).toString()).steps) {
    if (at - lastAt > PAUSE_MS && costs.some(Boolean)) break;
    lastAt = at;
    if (role === 'user') costs.push(0);
    if (usage) costs[costs.length - 1]! += dollarsFor({ ...NO_USAGE, ...usage }, PRICED_AS);
  }
  return costs.filter((cost) => cost > 0);
}

const mean = (values: number[]) => momentsOf(values).mean;
const spread = (values: number[]) => Math.sqrt(momentsOf(values).squares / (values.length - 1));

function fit(conversations: number[][]): CostModel {
  const logs = conversations.map((costs) => momentsOf(costs.map(Math.log)));
  const sizes = logs.map(({ count }) => Math.log(count));
  const turnVariance = mean(logs.map(({ squares }) => squares)) / mean(logs.map(({ count }) => count - 1));
  const slope =
    mean(logs.map((each, at) => each.mean * (sizes[at]! - mean(sizes)))) /
    mean(sizes.map((size) => (size - mean(sizes)) ** 2));
  const levels = logs.map((each, at) => each.mean - slope * sizes[at]!);
  return {
    logTurns: { mean: mean(sizes), spread: spread(sizes) },
    logCost: { atOneTurn: mean(levels), perLogTurns: slope },
    conversationSpread: Math.sqrt(
      Math.max(0, spread(levels) ** 2 - mean(logs.map(({ count }) => turnVariance / count))),
    ),
    turnSpread: Math.sqrt(turnVariance),
  };
}

function simulate(scenario: Scenario): number[] {
  const random = seeded(1);
  return Array.from({ length: RUNS }, () => conversationsUntilStop(scenario, random, HORIZON)).sort(
    (a, b) => a - b,
  );
}

function measure(name: string, costs: CostSource): void {
  const power = (share: number, steering: number[]) => {
    const counts = simulate({ costs, share, steering });
    return {
      share,
      steering: steering.join(' '),
      'stopped in 50%': counts[RUNS * 0.5 - 1],
      'stopped in 80%': counts[RUNS * 0.8 - 1],
    };
  };
  const falseAlarms = (steering: number[]) => {
    const stopped = simulate({ costs, share: 0.1, steering }).filter(Number.isFinite).length;
    return { steering: steering.join(' '), 'false alarms': `${(100 * stopped) / RUNS}%` };
  };
  console.log(`\n${name}: conversations until steering is stopped, over ${RUNS} runs`);
  printTable([
    power(0.1, [1.5]),
    power(0.25, [1.5]),
    power(0.5, [1.5]),
    power(0.1, [1.25]),
    power(0.1, [2]),
    power(0.1, [1.5, 1, 1]),
  ]);
  console.log(`Runs with any stop in ${HORIZON} conversations`);
  printTable([falseAlarms([1]), falseAlarms([1, 1, 1, 1, 1]), falseAlarms([0.8])]);
}

const folder = process.argv[2];
if (folder) {
  const files = readdirSync(folder).filter((file) => file.endsWith('.json.gz'));
  const conversations = files.map((file) => turnCosts(join(folder, file))).filter((costs) => costs.length);
  const turns = conversations.flat();
  console.log(`${turns.length} turns; deviation over mean ${(spread(turns) / mean(turns)).toFixed(2)}`);
  console.log('Fitted:', fit(conversations));
  measure(
    `Resampled from ${conversations.length} transcripts`,
    ({ uniform }) => conversations[Math.floor(uniform() * conversations.length)]!,
  );
} else {
  measure('Fitted costs', costsFrom(FITTED));
}
