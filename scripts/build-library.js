// Builds what `import … from 'jev-relay'` loads: one module, and its declarations.
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { bundleOptions, ROOT } from './bundle-options.js';

const TSC = join(ROOT, 'node_modules/typescript/bin/tsc');

export const buildLibrary = () =>
  Promise.all([
    build({
      ...bundleOptions,
      format: 'esm',
      entryPoints: ['libs/library/src/index.ts'],
      outfile: 'dist/library/index.js',
    }),
    promisify(execFile)(process.execPath, [TSC, '-p', join(ROOT, 'libs/library/tsconfig.types.json')]),
  ]);
