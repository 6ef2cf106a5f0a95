import { runsCommands, type MockProvider } from '../support/mock-provider/index.ts';
import type { ScriptedAgent } from '../support/scripted-agent.ts';
import { sleep } from '../support/wait.ts';

/** Caches expire within moments, so that compaction pays in a short conversation. */
export const QUICK_CACHES = { JEV_TIME_SCALE: '0.0001' };

export const readsLogs = runsCommands([...'abcdef'].map((name) => `./check ${name}`));

/** A long tool result, with a secret in the middle where a stub does not quote it. */
export const logHolding = (secret: string) => () =>
  Array.from(
    { length: 400 },
    (_, line) => `step ${line} went ${line === 200 ? secret : 'as it was expected to'}`,
  ).join('\n');

/** Takes user turns until one of the agent's results has been set aside, and gives the id that recalls it. */
export async function workUntilStubbed(
  agent: ScriptedAgent,
  provider: MockProvider,
  prompt: string,
): Promise<string> {
  for (let turn = 0; turn < 12; turn++) {
    await agent.ask(prompt);
    const { results } = provider.turns.findLast(({ text }) => text.includes(prompt))!;
    const id = results.map(({ text }) => /recall[^]*?"([\w-]{16,})"/.exec(text)?.[1]).find(Boolean);
    if (id) return id;
    await sleep(500);
  }
  throw new Error('No result was set aside');
}
