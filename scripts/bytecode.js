import { readFileSync, writeFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';

/** Saves a bundle's compiled code beside it, where apps/cli/src/load-bundle.ts looks for it. */
export function saveBytecode(path) {
  // Otherwise V8 leaves each function for its first call. It accepts bytecode only under the flags that saved it.
  setFlagsFromString('--no-lazy');
  const script = new Script(`(module, require) => {${readFileSync(path, 'utf8')}\n}`, { filename: path });
  setFlagsFromString('--lazy');
  writeFileSync(`${path}.${process.version}-${process.platform}-${process.arch}`, script.createCachedData());
}
