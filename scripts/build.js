// Bundles the CLI into dist/: a small entry, and one bundle per command.
import { readdirSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { transformFile } from '@swc/core';
import { build } from 'esbuild';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

// Nest injects by the parameter types that only swc records.
const decoratorMetadata = {
  name: 'decorator-metadata',
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.(module|service|controller|guard)\.ts$/ }, async ({ path }) => ({
      contents: (await transformFile(path)).code,
    })),
};

// CommonJS starts measurably sooner than ESM, and `jev decide` runs before every prompt.
const common = {
  bundle: true,
  platform: 'node',
  format: 'cjs',
  target: 'node20',
  outdir: 'dist',
  outExtension: { '.js': '.cjs' },
  logLevel: 'warning',
};

rmSync('dist', { recursive: true, force: true });
await Promise.all([
  build({ ...common, entryPoints: { jev: 'apps/cli/src/main.ts' }, banner: { js: '#!/usr/bin/env node' } }),
  build({
    ...common,
    entryPoints: readdirSync('apps/cli/src/commands')
      .filter((file) => !file.endsWith('.test.ts'))
      .map((file) => `apps/cli/src/commands/${file}`),
    outbase: 'apps/cli/src',
    keepNames: true,
    plugins: [decoratorMetadata],
    external: [
      'classic-level',
      // Optional parts of Nest, which it requires only when they are used.
      ...['microservices', 'websockets', 'platform-express'].map((name) => `@nestjs/${name}`),
      ...['multipart', 'static', 'view'].map((name) => `@fastify/${name}`),
      'class-validator',
      'class-transformer',
    ],
  }),
]);
