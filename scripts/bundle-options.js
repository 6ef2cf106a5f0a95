import { fileURLToPath } from 'node:url';
import { transformFile } from '@swc/core';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

// Nest injects by the parameter types that only swc records.
const decoratorMetadata = {
  name: 'decorator-metadata',
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.(module|service|controller|guard)\.ts$/ }, async ({ path }) => ({
      contents: (await transformFile(path, { cwd: ROOT })).code,
    })),
};

/** What every esbuild bundle of this repository's code needs. */
export const bundleOptions = {
  absWorkingDir: ROOT,
  bundle: true,
  platform: 'node',
  target: 'node20',
  logLevel: 'warning',
  plugins: [decoratorMetadata],
  external: [
    'classic-level',
    // Optional parts of Nest, which it requires only when they are used.
    ...['microservices', 'websockets', 'platform-express'].map((name) => `@nestjs/${name}`),
    ...['multipart', 'static', 'view'].map((name) => `@fastify/${name}`),
    'class-validator',
    'class-transformer',
  ],
};
