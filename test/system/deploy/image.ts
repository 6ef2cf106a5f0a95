import { execFile, execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { REPOSITORY } from '../../support/jev-process.ts';

/** What the Dockerfile's last stage holds, in a folder that stands for its root. */
export interface Image {
  readonly root: string;
  readonly env: Record<string, string>;
  /** The last argument given to each instruction. */
  readonly says: Record<string, string>;
}

/** Moves the paths that our containers use under a folder. */
export const relocate = (text: string, root: string): string =>
  text.replace(/(?<=^|[\s=])\/(?:build|opt|var|etc|data|prometheus)\b/g, (path) => root + path);

function instructions(): [verb: string, argument: string][] {
  const lines = readFileSync(join(REPOSITORY, 'Dockerfile'), 'utf8').replaceAll('\\\n', '').split('\n');
  return lines.flatMap((line) => (/^[A-Z]+ /.test(line) ? [line.split(/ (.*)/) as never] : []));
}

/** What a fresh clone holds, less what .dockerignore names. */
function copyContext(folder: string): void {
  const args = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
  const ignored = [
    'ls-files',
    '-z',
    '--cached',
    '--others',
    '--ignored',
    '--exclude-from=.dockerignore',
    '--directory',
  ];
  const list = (how: string[]) => execFileSync('git', how, { cwd: REPOSITORY, encoding: 'utf8' }).split('\0');
  const leftOut = new Set(list(ignored));
  for (const file of list(args))
    if (file && !leftOut.has(file) && existsSync(join(REPOSITORY, file)))
      cpSync(join(REPOSITORY, file), join(folder, file));
}

/** Carries out the Dockerfile without an engine: each stage in its own empty folder, as the present user. */
export async function buildImage(folder: string): Promise<Image> {
  const context = join(folder, 'context');
  copyContext(context);
  // npm passes its own settings to the scripts that it runs; a build has only the user's.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_config_(local_|global_)?prefix$/.test(name),
  );
  let image!: Image;
  let cwd = '';
  for (const [verb, written] of instructions()) {
    if (verb === 'FROM') {
      image = { root: join(folder, written.split(' AS ')[1] ?? 'image'), env: {}, says: {} };
      mkdirSync((cwd = image.root));
    }
    image.says[verb] = written;
    const argument = relocate(written, image.root);
    if (verb === 'WORKDIR') mkdirSync((cwd = argument));
    if (verb === 'ENV') {
      const [name, value] = written.split('=');
      image.env[name!] = value!;
    }
    if (verb === 'COPY') {
      const stage = /--from=(\w+)/.exec(written)?.[1];
      const from = join(stage ? join(folder, stage) : context, written.split(' ').at(-2)!);
      cpSync(from, resolve(cwd, argument.split(' ').at(-1)!), { recursive: true, verbatimSymlinks: true });
    }
    if (verb === 'RUN') {
      const command = argument.replace('-o 1000 -g 1000', '');
      await promisify(execFile)('sh', ['-c', command], { cwd, env: Object.fromEntries(inherited) });
    }
  }
  return image;
}
