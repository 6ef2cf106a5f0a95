import { execFile } from 'node:child_process';
import { basename } from 'node:path';
import type { Invocation } from './agents/agent.ts';

type Place = Pick<Invocation, 'cwd' | 'env'>;

const git = ({ cwd, env }: Place, ...args: string[]): Promise<string> =>
  new Promise((resolve) =>
    execFile('git', args, { cwd, env }, (error, stdout) => resolve(error ? '' : stdout.trim())),
  );

/** `github.com/acme/shop` for any spelling of that remote, without the token that it may hold. */
export const nameOfRemote = (remote: string): string =>
  remote
    .replace(/^[\w+]+:\/\/(?:[^/]*@)?([^/:]*)(?::\d+)?/, '$1')
    .replace(/^(?:[^/:]*@)?([^/:]+):\/?/, '$1/')
    .replace(/(\.git)?\/*$/, '');

/** The value of `x-jev-repository`: the `origin` remote, else the repository's folder name. Undefined outside git. */
export async function repositoryOf(place: Place): Promise<string | undefined> {
  const remote = await git(place, 'config', '--local', '--get', 'remote.origin.url');
  const name = remote ? nameOfRemote(remote) : basename(await git(place, 'rev-parse', '--show-toplevel'));
  return name.split('/').map(encodeURIComponent).join('/') || undefined;
}
