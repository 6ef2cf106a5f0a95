import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './bundle-options.js';

function noticeOf(folder) {
  const read = (file) => readFileSync(join(ROOT, folder, file), 'utf8');
  const { name, version, license } = JSON.parse(read('package.json'));
  const files = readdirSync(join(ROOT, folder)).filter((file) => /^(licen[cs]e|notice)(\.|-|$)/i.test(file));
  return { title: `# ${name} ${version} (${license})`, text: files.map(read).join('\n') };
}

/** The licences of the packages that these source files, as esbuild lists them, come from. */
export function licencesOf(paths) {
  const folders = paths.flatMap(
    (path) => /^node_modules\/.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  );
  const titles = new Map();
  for (const { title, text } of [...new Set(folders)].sort().map(noticeOf))
    titles.set(text, [...(titles.get(text) ?? []), title]);
  return [...titles].map(([text, names]) => `${names.join('\n')}\n\n${text}`).join('\n\n');
}
