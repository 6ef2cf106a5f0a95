// Builds dist/: a small entry, one bundle per command, the dashboard and the library.
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { buildDashboard } from './build-dashboard.js';
import { buildLibrary } from './build-library.js';
import { bundleOptions, ROOT } from './bundle-options.js';
import { saveBytecode } from './bytecode.js';
import { commandEntryPoints, commandFamilies } from './command-bundles.js';
import { lazyEntryPoints, lazyImports } from './lazy-bundles.js';
import { licencesOf } from './licences.js';

const DIST = join(ROOT, 'dist');

/** What runs before every prompt, and after an edit of the rules. */
const WITH_BYTECODE = ['commands/decide', 'commands/run', 'lazy/compile', 'lazy/yaml'];

const common = {
  ...bundleOptions,
  // CommonJS starts measurably sooner than ESM, and `jev decide` runs before every prompt.
  format: 'cjs',
  outdir: DIST,
  outExtension: { '.js': '.cjs' },
  // Less to parse, while stack traces keep their names and quote a short line.
  minifyWhitespace: true,
  lineLimit: 200,
};

rmSync(DIST, { recursive: true, force: true });
const [commands] = await Promise.all([
  build({
    ...common,
    entryPoints: { ...lazyEntryPoints(), ...commandEntryPoints() },
    plugins: [...bundleOptions.plugins, commandFamilies, lazyImports],
    metafile: true,
  }),
  build({ ...common, entryPoints: { jev: 'apps/cli/src/main.ts' }, banner: { js: '#!/usr/bin/env node' } }),
  buildDashboard(DIST),
  buildLibrary(),
]);
writeFileSync(join(DIST, 'THIRD-PARTY-LICENSES.txt'), licencesOf(Object.keys(commands.metafile.inputs)));
for (const name of WITH_BYTECODE) saveBytecode(join(DIST, `${name}.cjs`));
