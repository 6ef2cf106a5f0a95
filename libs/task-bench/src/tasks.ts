import { dirname, resolve } from 'node:path';
import { expandHome, readYamlFile, UserError, type YamlFile } from '@jev/config';
import * as z from 'zod';
import { folderSource, repositorySource, type Source } from './source.ts';

export interface Task {
  readonly name: string;
  readonly prompt: string;
  readonly source: Source;
  readonly setup?: string;
  readonly verify: string;
  /** For the agent, and for each command. */
  readonly timeoutMinutes: number;
  /** The folder of the tasks file, where a verifier can be kept out of the agent's sight. */
  readonly home: string;
}

const DEFAULT_MINUTES = 20;
const MINUTES = 'expected a number of minutes, above 0 and up to 1440';

const text = z
  .string({
    error: ({ input }) => (input === undefined || input === null ? 'it is missing' : 'expected text'),
  })
  .trim()
  .min(1, 'it is empty')
  .refine((value) => !value.includes('\0'), 'it holds a NUL character');

/** A list of commands stops at the first that fails. */
const command = z.preprocess(
  (value) =>
    Array.isArray(value) && value.every((each) => typeof each === 'string')
      ? value.map((each) => `{ ${each}\n}`).join(' && ')
      : value,
  text,
);

const shared = {
  repository: text.nullish(),
  ref: text.nullish(),
  folder: text.nullish(),
  setup: command.nullish(),
  verify: command.nullish(),
  timeout_minutes: z.coerce.number(MINUTES).positive(MINUTES).max(1440, MINUTES).nullish(),
};

const entry = z.strictObject(
  { name: text.nullish(), prompt: text, ...shared },
  'expected a prompt and a verify command',
);

const schema = z.strictObject(
  { ...shared, tasks: z.array(entry, 'expected a list of tasks').min(1, 'the list is empty') },
  'expected "tasks:" and a list under it',
);

type Entry = z.infer<typeof entry>;

function sourceOf({ folder, repository, ref }: Entry, home: string): Source {
  const at = (path: string) => resolve(home, expandHome(path));
  if (!folder) return repositorySource(at(repository ?? '.'), ref ?? 'HEAD');
  if (repository || ref) throw new UserError('give either a folder, or a repository and its ref');
  return folderSource(at(folder));
}

function tasksIn(file: YamlFile, home: string): Task[] {
  const { tasks, ...defaults } = file.parse(schema);
  const names = new Set<string>();
  const sources = new Map<string, Source>();
  return tasks.map((own, index) => {
    // A task that names one kind of source does not take the other from the top.
    const displaced = own.folder ? { repository: null, ref: null } : own.repository && { folder: null };
    const task = { ...defaults, ...displaced, ...own };
    const { prompt, setup, verify, timeout_minutes: minutes } = task;
    const name = task.name ?? `task ${index + 1}`;
    const fault = (cause: string) => file.fault(['tasks', index], cause);
    if (!verify) throw fault('verify: it is missing');
    if (names.has(name)) throw fault(`two tasks are named ${JSON.stringify(name)}`);
    names.add(name);

    const place = JSON.stringify([task.folder, task.repository, task.ref]);
    try {
      if (!sources.has(place)) sources.set(place, sourceOf(task, home));
    } catch (error) {
      throw fault((error as Error).message);
    }
    const source = sources.get(place)!;
    return {
      name,
      prompt,
      source,
      setup: setup ?? undefined,
      verify,
      timeoutMinutes: minutes ?? DEFAULT_MINUTES,
      home,
    };
  });
}

/** Throws a UserError that names the line of the first fault. */
export function readTasks(path: string): Task[] {
  const file = readYamlFile(path, { foldsKeys: true, keepsText: true });
  if (!file) throw new UserError(`there is no tasks file ${path}; "jev bench --help" shows one`);
  return tasksIn(file, dirname(resolve(path)));
}
