// A file named *.lazy.ts becomes a bundle of its own in dist/lazy, loaded when one of its exports is first used.
// Node parses all of a bundle before it runs any, so this is what keeps rarely needed code from slowing start-up.
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ROOT } from './bundle-options.js';

const SUFFIX = '.lazy.ts';

const bundleOf = (path) => `lazy/${basename(path, SUFFIX)}`;

/** The entry points, by the name of their bundle. */
export function lazyEntryPoints() {
  const folders = ['apps', 'libs'].flatMap((group) =>
    readdirSync(join(ROOT, group)).map((name) => join(ROOT, group, name)),
  );
  const paths = folders
    .filter((folder) => readdirSync(folder).includes('src'))
    .flatMap((folder) =>
      readdirSync(join(folder, 'src'), { recursive: true }).map((file) => join(folder, 'src', file)),
    )
    .filter((path) => path.endsWith(SUFFIX));
  const entryPoints = Object.fromEntries(paths.map((path) => [bundleOf(path), path]));
  if (Object.keys(entryPoints).length < paths.length)
    throw new Error(`Two ${SUFFIX} files have the same name`);
  return entryPoints;
}

/** For bundles that lie one folder below dist. */
export const lazyImports = {
  name: 'lazy-imports',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /\.lazy\.ts$/ }, ({ path, kind }) =>
      kind === 'entry-point' ? undefined : { path: bundleOf(path), namespace: 'lazy', sideEffects: false },
    );
    onResolve({ filter: /./, namespace: 'lazy' }, ({ path }) => ({ path, external: true }));
    // An import copies the module's own properties at once, but keeps its prototype.
    onLoad({ filter: /./, namespace: 'lazy' }, ({ path }) => ({
      contents: `module.exports = Object.create(
        new Proxy({}, { get: (_, name) => require('../${path}.cjs')[name] }),
      );`,
    }));
  },
};
