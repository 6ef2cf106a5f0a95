import { AGENTS, launch, type Exit, type LaunchOptions } from '@jev/launcher';
import type { Agent } from '@jev/rules';
import type { Job } from './job.ts';

export { exitLike, launch } from '@jev/launcher';

const COMMANDS = { 'claude-code': 'claude', codex: 'codex' } as const;

export interface Assignment {
  readonly agent: Agent;
  readonly agentArgs: readonly string[];
}

/** The command, then its arguments. */
function commandLineOf({ agent, agentArgs }: Assignment, { text, prints, place }: Job) {
  const name = COMMANDS[agent];
  const printing =
    name === 'claude' ? ['--print'] : ['exec', ...(place.isInGit ? [] : ['--skip-git-repo-check'])];
  // Claude Code takes "update" for its own command even after "--".
  const prompt = AGENTS[name].housekeeping.includes(text) ? `${text} ` : text;
  return [name, ...(prints ? printing : []), ...agentArgs, '--', prompt] as const;
}

export function startAgent(assignment: Assignment, job: Job, options?: LaunchOptions): Promise<Exit> {
  const [name, ...args] = commandLineOf(assignment, job);
  return launch(name, args, job.settings, { cwd: job.place.workdir, warn: job.note, ...options });
}
