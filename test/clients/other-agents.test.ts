import { expect, it } from '@jest/globals';
import { prefers } from '../support/mock-jev.ts';
import { runsCommands } from '../support/mock-provider/index.ts';
import { sleep } from '../support/wait.ts';
import { expectHintsReplayed, setScene } from './scene.ts';

const listings = runsCommands(
  Array.from({ length: 20 }, (_, step) => `seq -f "step ${step}, line %g of a long listing" 600`),
);
const TIME_SCALE = 0.0001;
const LONGEST_CACHE_MS = 3_600_000 * TIME_SCALE;
const STUB = /call (\w+) with id \\?"([\w-]+)/;

/** Lists until a result has been set aside, and then does as the stub says. */
async function script(request) {
  // Every request then finds the cache expired, so that a cut costs nothing and is made as soon as it is planned.
  await sleep(1.25 * LONGEST_CACHE_MS);
  const stub = request.results.map(({ text }) => STUB.exec(text)).find(Boolean);
  if (!stub) return listings(request);
  const hasRecalled = request.parts.some(({ kind, name }) => kind === 'call' && name === stub[1]);
  return hasRecalled ? { text: 'Done.' } : { calls: [{ name: stub[1], input: { id: stub[2] } }] };
}

it.each([
  ['opencode', 'chat/m', 'bash', 'hinted'],
  ['opencode', 'anthropic/claude-sonnet-4-5', 'bash', 'hinted'],
  ['opencode', 'openai/gpt-5.5', 'bash', 'forced'],
  ['kilo', 'chat/m', 'bash', 'hinted'],
  ['gemini', 'gemini-2.5-pro', 'run_shell_command', 'forced'],
])(
  '%s on %s has %s %s, is compacted, recalls the original, and resumes',
  async (agent, model, tool, steer) => {
    const env = { JEV_TIME_SCALE: `${TIME_SCALE}` };
    const { provider, complete } = await setScene({
      script,
      env,
      timeScale: TIME_SCALE,
      opinions: prefers({ tool }),
    });
    await complete(agent, 'Find the bug', { args: ['-m', model] });
    const { results } = provider.turns.at(-1);
    expect(provider.turns.at(-2).reply.calls[0].name).toContain('recall');
    expect(results.at(-1).text).toContain('line 150 of a long listing');

    const before = provider.turns.length;
    await complete(agent, 'Go on', { args: ['-m', model], resume: true });
    expect(provider.turns[before].results).toContainEqual(results.find(({ text }) => STUB.test(text)));
    if (steer === 'hinted') expectHintsReplayed(provider.turns);
    else expect(provider.turns[0].forcedTool).toBe(tool);
  },
  120_000,
);

it("Kilo's own service is reached at its own path, and steered", async () => {
  const { provider, user, complete } = await setScene({
    script: runsCommands(['ls']),
    opinions: prefers({ tool: 'bash' }),
  });
  user.write('project/kilo.json', { provider: { kilo: { models: { m: {} } } } });
  await complete('kilo', 'Find the bug', {
    args: ['-m', 'kilo/m'],
    env: { KILO_API_KEY: 'kilo-key', KILO_API_URL: provider.url },
  });
  expect(provider.turns[0]).toMatchObject({
    path: '/api/openrouter/chat/completions',
    headers: { authorization: 'Bearer kilo-key' },
  });
  expectHintsReplayed(provider.turns);
}, 120_000);
