import { quoted } from '@jev/config/printable';
import type { Exit } from '@jev/launcher';
import type { Status } from '@jev/workspace';
import { startAgent, type Assignment } from './agents.lazy.ts';
import { tryDirectly } from './direct-work.lazy.ts';
import type { Job } from './job.ts';
import { runCached } from './result-cache.ts';
import type { Routing } from './route.ts';
import { runSplit } from './split.lazy.ts';

const NOT_INSTALLED = 127;

const byDefault = ({ settings }: Job): Assignment => ({ agent: settings.defaultAgent, agentArgs: [] });

function describe(parts: readonly (Assignment & { text: string })[], job: Job): Exit {
  for (const { agent, agentArgs, text } of parts)
    job.note(`would give ${quoted(text, 60)} to ${[agent, ...agentArgs].join(' ')}`);
  return { code: 0 };
}

async function assign(assignment: Assignment, job: Job, status?: Status): Promise<Exit> {
  if (job.isDryRun) return describe([{ ...assignment, text: job.text }], job);
  const { settings, prints, place } = job;
  try {
    const mayBeCached = settings.resultCache && prints && place.isInGit;
    return await (mayBeCached ? runCached(assignment, job, status) : startAgent(assignment, job));
  } catch (error) {
    const { exitCode, message } = error as Error & { exitCode?: number };
    if (exitCode !== NOT_INSTALLED || assignment.agent === settings.defaultAgent) throw error;
    job.note(`${message}; until then ${settings.defaultAgent} gets its requests`);
    return assign(byDefault(job), job, status);
  }
}

/** Does a direct request, or hands it to the default agent. */
export async function execute(job: Job): Promise<Exit> {
  const obstacle = tryDirectly(job);
  if (obstacle === undefined) return { code: 0 };
  job.note(`${obstacle}, so the request goes to ${job.settings.defaultAgent}`);
  return assign(byDefault(job), job);
}

export async function carryOut(job: Job, { target, rule, split, status }: Routing): Promise<Exit> {
  if (target === 'direct') return execute(job);
  if (split) return job.isDryRun ? describe(split.parts, job) : runSplit(split, job);
  return assign({ agent: target, agentArgs: rule?.agentArgs ?? [] }, job, status);
}
