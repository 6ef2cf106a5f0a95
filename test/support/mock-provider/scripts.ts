import type { ModelRequest, Reply, Script, ToolCall } from './types.ts';

const SHELL_INPUTS: Record<string, (command: string) => ToolCall['input']> = {
  Bash: (command) => ({ command }),
  bash: (command) => ({ command, description: 'Run a command' }),
  run_shell_command: (command) => ({ command }),
  exec_command: (cmd) => ({ cmd }),
  exec: (cmd) => `text((await tools.exec_command(${JSON.stringify({ cmd })})).output)`,
};

/** A call that runs the command in whichever shell tool the request offers. */
export function shellCall({ tools }: ModelRequest, command: string): ToolCall {
  const tool = tools.find(({ name }) => Object.hasOwn(SHELL_INPUTS, name));
  if (!tool) throw new Error(`No shell tool among: ${tools.map(({ name }) => name).join(', ')}`);
  return { ...tool, input: SHELL_INPUTS[tool.name]!(command) };
}

/** How many replies there have been since the last one that called no tool. */
export function stepInTurn({ parts }: ModelRequest): number {
  const kinds = parts.map(({ kind }) => ({ call: 'c', assistant: 'a', thinking: '' })[kind as string] ?? ' ');
  const replies = kinds.join('').split(' ').filter(Boolean);
  return replies.length - 1 - replies.findLastIndex((reply) => !reply.includes('c'));
}

/** In each user turn, runs the commands one reply at a time, then says `text`. Side requests just get the text. */
export const runsCommands =
  (commands: readonly string[], text = 'Done.'): Script =>
  (request): Reply => {
    const command = request.tools.length ? commands[stepInTurn(request)] : undefined;
    return command === undefined ? { text } : { calls: [shellCall(request, command)] };
  };
