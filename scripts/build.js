// Bundles the CLI into dist/: a small entry, and one bundle per command.
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { bundleOptions, ROOT } from './bundle-options.js';

// CommonJS starts measurably sooner than ESM, and `jev decide` runs before every prompt.
const common = { ...bundleOptions, format: 'cjs', outdir: 'dist', outExtension: { '.js': '.cjs' } };

rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
await Promise.all([
  build({ ...common, entryPoints: { jev: 'apps/cli/src/main.ts' }, banner: { js: '#!/usr/bin/env node' } }),
  build({
    ...common,
    entryPoints: readdirSync(join(ROOT, 'apps/cli/src/commands'))
      .filter((file) => !file.endsWith('.test.ts'))
      .map((file) => `apps/cli/src/commands/${file}`),
    outbase: 'apps/cli/src',
  }),
]);
