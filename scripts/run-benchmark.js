// Builds the CLI, then bundles and runs one TypeScript benchmark: npm run bench:run -- bench/NAME.ts [args]
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { bundleOptions, ROOT } from './bundle-options.js';

const [file, ...args] = process.argv.slice(2);
if (!file || !existsSync(file)) {
  console.error('Usage: npm run bench:run -- bench/NAME.ts [args]');
  process.exit(2);
}

// Bundling would otherwise give every file the bundle's own address.
const ownAddress = {
  name: 'own-address',
  setup: ({ onLoad }) =>
    onLoad({ filter: /[\\/](bench|test)[\\/].*\.ts$/ }, ({ path }) => {
      const address = JSON.stringify(pathToFileURL(path).href);
      return { contents: readFileSync(path, 'utf8').replaceAll('import.meta.url', address), loader: 'ts' };
    }),
};

const outfile = resolve(ROOT, 'node_modules/.cache/bench', `${basename(file, '.ts')}.mjs`);
await build({
  ...bundleOptions,
  entryPoints: [resolve(file)],
  outfile,
  format: 'esm',
  plugins: [...bundleOptions.plugins, ownAddress],
  external: [...bundleOptions.external, 'testcontainers'],
  banner: {
    js: `import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url), __dirname = ${JSON.stringify(resolve(ROOT, 'dist/commands'))};`,
  },
});
await import('./build.js');
process.exit(
  spawnSync(process.execPath, ['--expose-gc', outfile, ...args], { stdio: 'inherit' }).status ?? 1,
);
