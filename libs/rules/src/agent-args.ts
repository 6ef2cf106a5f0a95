import type { Agent } from './rule-set.ts';

export interface AgentOptions {
  readonly effort?: string;
  readonly model?: string;
  readonly args?: readonly string[];
}

const EFFORT_ARGS: Record<Agent, (effort: string) => string[]> = {
  'claude-code': (effort) => ['--effort', effort],
  codex: (effort) => ['-c', `model_reasoning_effort="${effort}"`],
};

export const agentArgsOf = (agent: Agent, { effort, model, args = [] }: AgentOptions): string[] => [
  ...(effort ? EFFORT_ARGS[agent](effort) : []),
  ...(model ? ['--model', model] : []),
  ...args,
];
