import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Script } from 'node:vm';

const loaded = new Map<string, unknown>();

function evaluate(path: string): unknown {
  const bytecode = `${path}.${process.version}-${process.platform}-${process.arch}`;
  if (!existsSync(bytecode)) return require(path);
  const options = { filename: path, cachedData: readFileSync(bytecode) };
  const script = new Script(`(module, require) => {${readFileSync(path, 'utf8')}\n}`, options);
  const bundle = { exports: {} };
  script.runInThisContext()(bundle, (name: string) =>
    name.startsWith('.') ? loadBundle(join(dirname(path), name)) : require(name),
  );
  return bundle.exports;
}

/**
 * Like `require`, but with the bytecode that the build leaves beside the bundles that run before every prompt.
 * It serves only the kind of Node that built it; another compiles the source.
 */
export function loadBundle<Exports>(path: string): Exports {
  if (!loaded.has(path)) loaded.set(path, evaluate(path));
  return loaded.get(path) as Exports;
}
