import { quoted } from '@jev/config/printable';
import type { Exit } from '@jev/launcher';
import type { Status } from '@jev/workspace';
import type { Assignment } from './agents.lazy.ts';
import { tryDirectly } from './direct-work.lazy.ts';
import type { Job } from './job.ts';
import { probeInput, releaseInput, startOnInput, type Input } from './piped-input.ts';
import { runCached } from './result-cache.ts';
import type { Routing } from './route.ts';
import { runSplit } from './split.lazy.ts';

const NOT_INSTALLED = 127;

const byDefault = ({ settings }: Job): Assignment => ({ agent: settings.defaultAgent, agentArgs: [] });

const usesCache = ({ settings, prints, place }: Job) => settings.resultCache && prints && place.isInGit;

function describe(parts: readonly (Assignment & { text: string })[], job: Job): Exit {
  for (const { agent, agentArgs, text } of parts)
    job.note(`would give ${quoted(text, 60)} to ${[agent, ...agentArgs].join(' ')}`);
  return { code: 0 };
}

async function assign(assignment: Assignment, job: Job, input?: Input, status?: Status): Promise<Exit> {
  const { defaultAgent } = job.settings;
  try {
    const isCacheable = usesCache(job) && input === 'nothing';
    return await (isCacheable ? runCached(assignment, job, status) : startOnInput(assignment, job, input));
  } catch (error) {
    const { exitCode, message } = error as Error & { exitCode?: number };
    if (exitCode !== NOT_INSTALLED || assignment.agent === defaultAgent) throw error;
    job.note(`${message}; until then ${defaultAgent} gets its requests`);
    return assign(byDefault(job), job, input, status);
  }
}

async function delegate(
  assignment: Assignment,
  job: Job,
  { split, status }: Partial<Routing> = {},
): Promise<Exit> {
  if (job.isDryRun) return describe(split?.parts ?? [{ ...assignment, text: job.text }], job);
  // Piped input is part of the request: no cached answer knew it, and a split could not share it out.
  const input = split || usesCache(job) ? await probeInput() : undefined;
  try {
    if (split && input !== 'file' && input !== 'pipe') return await runSplit(split, job);
    return await assign(assignment, job, input, status);
  } finally {
    releaseInput(input);
  }
}

/** Does a direct request, or hands it to the default agent. */
export async function execute(job: Job): Promise<Exit> {
  const obstacle = tryDirectly(job);
  if (obstacle === undefined) return { code: 0 };
  job.note(`${obstacle}, so the request goes to ${job.settings.defaultAgent}`);
  return delegate(byDefault(job), job);
}

export function carryOut(job: Job, routing: Routing): Promise<Exit> {
  const { target, rule } = routing;
  return target === 'direct'
    ? execute(job)
    : delegate({ agent: target, agentArgs: rule?.agentArgs ?? [] }, job, routing);
}
