import { readdirSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Exit } from '@jev/launcher';
import { digestOf, fingerprintOf, ignoredFilesStamp, type Status } from '@jev/workspace';
import { startAgent, type Assignment } from './agents.lazy.ts';
import type { Job } from './job.ts';
import { ifPossible, readCached, storePath, writeCached } from './store.ts';

const FORMAT = 1;
const MOST_ANSWERS = 200;
const LARGEST_ANSWER = 1 << 20;

interface Answer {
  readonly at: number;
  /** In base64. */
  readonly output: string;
}

const isFresh = (at: number, { settings }: Job) => Date.now() - at < settings.resultCacheHours * 3_600_000;

function prune(folder: string, job: Job): void {
  const files = readdirSync(folder)
    .map((name) => ({ path: join(folder, name), at: statSync(join(folder, name)).mtimeMs }))
    .sort((one, other) => other.at - one.at);
  for (const [index, { path, at }] of files.entries())
    if (index >= MOST_ANSWERS || !isFresh(at, job)) rmSync(path);
}

async function runAndKeep(
  assignment: Assignment,
  job: Job,
  fingerprint: string,
  path: string,
): Promise<Exit> {
  const { root } = job.place;
  const ignoredBefore = ignoredFilesStamp(root);
  const chunks: Buffer[] = [];
  let size = 0;
  const exit = await startAgent(assignment, job, {
    stdio: ['ignore', 'pipe', 'inherit'],
    onSpawn: ({ stdout }) =>
      stdout!.on('data', (chunk: Buffer) => {
        job.write(chunk);
        if ((size += chunk.length) <= LARGEST_ANSWER) chunks.push(chunk);
      }),
  });
  if (exit.code !== 0 || size === 0 || size > LARGEST_ANSWER) return exit;
  ifPossible(() => {
    if (fingerprintOf(root) !== fingerprint || ignoredFilesStamp(root) !== ignoredBefore) return;
    writeCached(path, { at: Date.now(), output: Buffer.concat(chunks).toString('base64') } satisfies Answer);
    prune(dirname(path), job);
  });
  return exit;
}

/** Runs a non-interactive request, unless the same one was answered on the same files. */
export async function runCached(assignment: Assignment, job: Job, status?: Status): Promise<Exit> {
  const { text, place, settings } = job;
  const fingerprint = ifPossible(() => fingerprintOf(place.root, status));
  if (!fingerprint) return startAgent(assignment, job);
  const key = digestOf(
    JSON.stringify([FORMAT, text, place.workdir, fingerprint, assignment.agent, assignment.agentArgs]),
  );
  const path = storePath(settings, 'results', `${key}.json`);
  const answer = readCached<Answer>(path);
  if (!answer || !isFresh(answer.at, job)) return runAndKeep(assignment, job, fingerprint, path);
  job.note(`cached answer from ${new Date(answer.at).toISOString()}; "--result-cache off" asks again`);
  job.write(Buffer.from(answer.output, 'base64'));
  return { code: 0 };
}
