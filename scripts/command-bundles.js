import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ROOT } from './bundle-options.js';

const FOLDER = join(ROOT, 'apps/cli/src/commands');

/** Commands that are nearly the same code share one bundle, in dist/shared. */
const FAMILIES = {
  servers: ['serve', 'worker'],
  launchers: ['claude', 'codex', 'gemini', 'kilo', 'opencode'],
};

const familyOf = (command) => Object.keys(FAMILIES).find((family) => FAMILIES[family].includes(command));

/** The entry points, by the name of their bundle. */
export function commandEntryPoints() {
  const commands = readdirSync(FOLDER).flatMap((file) =>
    file.endsWith('.test.ts') ? [] : basename(file, '.ts'),
  );
  return Object.fromEntries([
    ...commands.map((name) => [
      `commands/${name}`,
      familyOf(name) ? `member:${name}` : join(FOLDER, `${name}.ts`),
    ]),
    ...Object.keys(FAMILIES).map((family) => [`shared/${family}`, `family:${family}`]),
  ]);
}

export const commandFamilies = {
  name: 'command-families',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^(family|member):/ }, ({ path }) => {
      const [namespace, name] = path.split(':');
      return { namespace, path: name };
    });
    onResolve({ filter: /./, namespace: 'member' }, ({ path }) => ({ path, external: true }));
    onLoad({ filter: /./, namespace: 'member' }, ({ path }) => ({
      contents: `module.exports = require('../shared/${familyOf(path)}.cjs').${path};`,
    }));
    onLoad({ filter: /./, namespace: 'family' }, ({ path }) => ({
      contents: FAMILIES[path].map((name) => `export * as ${name} from './${name}.ts';`).join('\n'),
      resolveDir: FOLDER,
    }));
  },
};
