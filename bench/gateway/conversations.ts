import { runsCommands } from '../../test/support/mock-provider/index.ts';
import { tool, type ScriptedAgent } from '../../test/support/scripted-agent.ts';

const WORDS =
  'const return await import value index config request error handler result parse string number length'.split(
    ' ',
  );
const CALLS_PER_TURN = 12;

/** Source-like text, with the quotes and line ends that JSON has to escape. */
export function sourceText(bytes: number): string {
  const word = () => WORDS[Math.floor(Math.random() * WORDS.length)];
  let text = '';
  while (text.length < bytes)
    text += `  ${word()} ${word()} = ${word()}.${word()}("${word()}", ${word()}, ${word()}); // ${word()} ${word()}\n`;
  return text;
}

/** With the client's own, an ordinary roster of 40. */
export const TOOLS = Array.from({ length: 35 }, (_, index) =>
  tool(`mcp__team__tool_${index}`, sourceText(1200), 'query'),
);

export const script = runsCommands(
  Array.from({ length: CALLS_PER_TURN }, (_, index) => `cat src/file${index}.ts`),
);

/** Plays turns, with results of 1 to 12 KB, until a request is this large. */
export async function grow(agent: ScriptedAgent, bytes: number): Promise<void> {
  agent.options = { ...agent.options, runTool: () => sourceText(1000 + Math.random() * 11_000) };
  for (
    let step = await agent.say(`Find crash ${Math.random()}`).step();
    step.sent.length < bytes * 0.95;
    step = await agent.step()
  ) {
    if (!step.isAnswered) throw new Error(`A request failed: ${step.status} ${step.received}`);
    if (!step.calls.length) agent.say('It still crashes. Look further.');
  }
}
