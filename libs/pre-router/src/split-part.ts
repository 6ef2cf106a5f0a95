import { mkdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import { UserError } from '@jev/config';
import { quoted } from '@jev/config/printable';
import { confine } from '@jev/launcher/process-groups';
import type { Agent, PlannedPart } from '@jev/rules';
import { WITHOUT_GIT_LOCATION } from '@jev/workspace';
import { startAgent } from './agents.lazy.ts';
import type { Job } from './job.ts';

/** Nobody is there to approve an edit, and without these a non-interactive agent makes none. */
const MAY_EDIT: Record<Agent, { args: string[]; unless: RegExp }> = {
  'claude-code': { args: ['--permission-mode', 'acceptEdits'], unless: /^--permission-mode/ },
  codex: { args: ['--sandbox', 'workspace-write'], unless: /^(-s|--sandbox|--full-auto|--dangerously)/ },
};

const LONGEST_ERROR = 2000;

/** Has one part done in a copy of the user's tree, and resolves to the agent's answer. Throws if it fails. */
export async function runPart(part: PlannedPart, root: string, job: Job, stop: AbortSignal): Promise<string> {
  const workdir = join(root, relative(job.place.root, job.place.workdir));
  mkdirSync(workdir, { recursive: true });
  const { args, unless } = MAY_EDIT[part.agent];
  const agentArgs = [...(part.agentArgs.some((arg) => unless.test(arg)) ? [] : args), ...part.agentArgs];
  const text = `${part.text}\n\nThat is your part of this request; another agent does the rest: ${job.text}`;
  const heard = { stdout: '', stderr: '' };
  const { code } = await startAgent(
    { agent: part.agent, agentArgs },
    { ...job, text, prints: true, place: { root, workdir, isInGit: true } },
    {
      env: { ...process.env, ...WITHOUT_GIT_LOCATION },
      stdio: ['ignore', 'pipe', 'pipe'],
      detached: true,
      onSpawn(child) {
        confine(child, stop);
        for (const name of ['stdout', 'stderr'] as const)
          child[name]!.setEncoding('utf8').on('data', (chunk) => (heard[name] += chunk));
      },
    },
  );
  if (code === 0) return heard.stdout;
  const lastWords = (heard.stdout + heard.stderr).trim().slice(-LONGEST_ERROR);
  const failure = `${part.agent} failed at ${quoted(part.text, 60)}, so nothing was changed`;
  throw new UserError(lastWords ? `${failure}:\n${lastWords}` : failure, code);
}
