import type { WireFormat } from '@jev/conversation';
import { runJev } from '../support/jev-process.ts';
import { shellCall, stepInTurn, type ModelRequest, type Script } from '../support/mock-provider/index.ts';
import type { AgentOptions, ScriptedAgent } from '../support/scripted-agent.ts';
import type { Stack } from '../support/stack.ts';
import { waitFor } from '../support/wait.ts';

let agents = 0;

/** The text of the result of `build N`. */
export const outputOf = (build: number | string): string =>
  `${`build ${build}: compiled "one more" unit, naïvely ✓ ${'and so on '.repeat(15)}\n`.repeat(100)}all done`;

/** Answers the prompt "… build N times" with that many commands, one a reply. */
export const builds: Script = (request) => {
  const asked = request.parts.findLast(({ kind, text }) => kind === 'user' && /build \d+ times/i.test(text));
  const isWorking = stepInTurn(request) < Number(/(\d+) times/.exec(asked?.text ?? '')?.[1]);
  return isWorking
    ? { text: `Building ${request.step}.`, calls: [shellCall(request, `build ${request.step}`)] }
    : { text: 'Done.' };
};

export const builder = (
  stack: Stack,
  format: WireFormat,
  options: Partial<AgentOptions> = {},
): ScriptedAgent =>
  stack
    .agent(format, {
      runTool: ({ input }) => outputOf(/build (\d+)/.exec(JSON.stringify(input))![1]!),
      ...options,
    })
    .say(`This is conversation ${process.pid}-${agents++}.`);

export const stubsIn = ({ results }: ModelRequest): string[] =>
  results.map(({ text }) => text).filter((text) => text.includes('lines set aside'));

export const lastTurn = ({ provider }: Stack): ModelRequest => provider.turns.at(-1)!;

/** Works until the provider is sent stubs, and resolves to them. Workers are not waited for, so it may take some turns. */
export async function compacted(stack: Stack, agent: ScriptedAgent): Promise<string[]> {
  await agent.ask('Build 10 times');
  return waitFor('stubs', async () => {
    await agent.ask('Build 1 times');
    return stubsIn(lastTurn(stack)).length ? stubsIn(lastTurn(stack)) : undefined;
  });
}

/** What `jev recall` prints for a stub. */
export async function recalled(stack: Stack, stub: string): Promise<string> {
  const id = /with id \\?"([\w-]+)/.exec(stub)![1]!;
  return (await runJev(['recall', id], { ...stack.env, JEV_GATEWAY_URL: stack.url })).stdout;
}
