import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'esbuild';
import { ROOT } from './bundle-options.js';

const SOURCE = join(ROOT, 'apps/dashboard');

/** Writes the page, with its one script and one style sheet, to `dist`/dashboard. */
export async function buildDashboard(dist) {
  const outdir = join(dist, 'dashboard');
  await cp(join(SOURCE, 'public'), outdir, { recursive: true });
  await build({
    entryPoints: ['main.ts', 'styles.css'].map((file) => ({ in: join(SOURCE, 'src', file), out: 'app' })),
    outdir,
    bundle: true,
    minify: true,
    target: 'es2023',
    logLevel: 'warning',
  });
}
