import { relative } from 'node:path';
import { statOf, type Place } from '@jev/workspace';
import { readCandidates, type TextFile } from './candidates.ts';
import { isDefinition } from './definitions.ts';
import type { Lookup } from './grammar.ts';
import type { Operand } from './operands.ts';
import { filesIn, NeedsAgent } from './scope.ts';
import { placesOf, readable } from './text.ts';

export interface Hit {
  /** Relative to the working folder. */
  readonly path: string;
  readonly line: number;
  readonly text: string;
  readonly isDefinition: boolean;
}

const LONGEST_EXCERPT = 200;
const PROSE = /\.(md|mdx|rst|txt|adoc)$/i;

function hitsIn(file: TextFile, sought: Operand, path: string): Hit[] {
  const { encoding } = file;
  return file.text
    .replace(/^\ufeff/, '')
    .split(/\r\n?|\n/)
    .flatMap((text, index) => {
      const [at] = placesOf(sought, { text, encoding });
      if (at === undefined) return [];
      const start = Math.max(0, at - LONGEST_EXCERPT / 2);
      return {
        path,
        line: index + 1,
        text: readable({ text: text.slice(start, start + LONGEST_EXCERPT), encoding }).trim(),
        isDefinition: !PROSE.test(path) && isDefinition(text, at, at + sought.text.length),
      };
    });
}

/** Files of that name and definitions first, then every other line that holds the text. */
export function lookUp({ sought, scope }: Lookup, place: Place, warn: (message: string) => void): Hit[] {
  const shown = (path: string) => relative(place.workdir, path);
  const paths = filesIn(place, scope);
  const hits: Hit[] = paths
    .filter((path) => path.endsWith(`/${sought.text}`) && statOf(path))
    .map((path) => ({ path: shown(path), line: 1, text: '', isDefinition: true }));
  const skip = (path: string, cause: string) => warn(`${shown(path)} was not searched (${cause})`);
  for (const file of readCandidates(paths, sought.text, skip))
    for (const hit of hitsIn(file, sought, shown(file.path))) hits.push(hit);
  if (!hits.length) throw new NeedsAgent(`${JSON.stringify(sought.text)} was not found`);
  return [...hits.filter((hit) => hit.isDefinition), ...hits.filter((hit) => !hit.isDefinition)];
}
