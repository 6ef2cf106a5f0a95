// Bundles the CLI into dist/: a small entry, and one bundle per command.
import { readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';
import { buildDashboard } from './build-dashboard.js';
import { bundleOptions, ROOT } from './bundle-options.js';
import { lazyEntryPoints, lazyImports } from './lazy-bundles.js';

const DIST = join(ROOT, 'dist');

// CommonJS starts measurably sooner than ESM, and `jev decide` runs before every prompt.
const common = { ...bundleOptions, format: 'cjs', outdir: DIST, outExtension: { '.js': '.cjs' } };

const commands = readdirSync(join(ROOT, 'apps/cli/src/commands'))
  .filter((file) => !file.endsWith('.test.ts'))
  .map((file) => [`commands/${basename(file, '.ts')}`, `apps/cli/src/commands/${file}`]);

rmSync(DIST, { recursive: true, force: true });
await Promise.all([
  build({ ...common, entryPoints: { jev: 'apps/cli/src/main.ts' }, banner: { js: '#!/usr/bin/env node' } }),
  build({
    ...common,
    entryPoints: { ...lazyEntryPoints(), ...Object.fromEntries(commands) },
    plugins: [...bundleOptions.plugins, lazyImports],
  }),
  buildDashboard(DIST),
]);
