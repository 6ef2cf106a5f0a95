// Makes dist/ for `npm pack`, `npm install` and an install from a git URL.
import { existsSync, readdirSync, realpathSync, renameSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const { env } = process;

/**
 * For `npm install --global GIT_URL`, npm first runs an install inside its temporary clone. That one is
 * global too, so it moves the target folder aside and links the clone in its place, which fails later.
 */
function restoreGlobalFolder() {
  const modules = join(env.npm_config_global_prefix, 'lib/node_modules');
  const target = join(modules, env.npm_package_name);
  if (!existsSync(target) || realpathSync(target) !== process.cwd()) return;
  unlinkSync(target);
  const movedAside = readdirSync(modules).find((name) => name.startsWith(`.${env.npm_package_name}-`));
  if (movedAside) renameSync(join(modules, movedAside), target);
}

if (env._PACOTE_NO_PREPARE_) {
  // That inner install builds nothing: npm runs this script again when it packs the clone.
  if (env.npm_config_global === 'true' || env.npm_config_location === 'global') restoreGlobalFolder();
} else {
  if (!env.npm_config_user_agent?.startsWith('pnpm/')) await import('./install.js');
  await import('./build.js');
}
