// Installs the workspace with pnpm unless that is done already, so that a clone needs only Node and npm.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);
const read = (path) => existsSync(new URL(path, root)) && readFileSync(new URL(path, root), 'utf8');

// pnpm keeps a copy of the lockfile that it last installed from.
if (read('node_modules/.pnpm/lock.yaml') !== read('pnpm-lock.yaml')) {
  const { packageManager } = JSON.parse(read('package.json'));
  // Under `npm install --global`, these would make pnpm install globally too.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_config_(global|prefix|location|dry_run)$/i.test(name),
  );
  const { status } = spawnSync(
    'npx',
    ['--yes', packageManager, 'install', '--frozen-lockfile', '--ignore-scripts', '--prod=false'],
    // CI=true lets pnpm replace what npm installed without asking. Standard output is `npm pack`'s.
    { cwd: root, env: { ...Object.fromEntries(inherited), CI: 'true' }, stdio: ['ignore', 2, 2] },
  );
  if (status !== 0) process.exit(status ?? 1);
}
