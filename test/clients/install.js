// Installs the pinned agents into agents/, unless they are there already.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const folder = new URL('agents/', import.meta.url);
const manifestAt = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {});
const isInstalled = ([name, version]) =>
  manifestAt(new URL(`node_modules/${name}/package.json`, folder)).version === version;

if (!Object.entries(manifestAt(new URL('package.json', folder)).dependencies).every(isInstalled))
  execFileSync('npm', ['install', '--prefix', '.', '--no-package-lock', '--no-audit', '--no-fund'], {
    cwd: folder,
    stdio: 'inherit',
  });
