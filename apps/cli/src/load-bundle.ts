import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Script } from 'node:vm';

/**
 * Like `require`, but with the bytecode that the build leaves beside the bundles that run before every prompt.
 * It serves only the kind of Node that built it; another compiles the source.
 */
export function loadBundle<Exports>(path: string): Exports {
  const bytecode = `${path}.${process.version}-${process.platform}-${process.arch}`;
  if (!existsSync(bytecode)) return require(path);
  const options = { filename: path, cachedData: readFileSync(bytecode) };
  const evaluate = new Script(
    `(module, require) => {${readFileSync(path, 'utf8')}\n}`,
    options,
  ).runInThisContext();
  const bundle = { exports: {} };
  evaluate(bundle, (name: string) => require(name.startsWith('.') ? join(dirname(path), name) : name));
  return bundle.exports as Exports;
}
