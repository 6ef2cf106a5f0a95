import { statSync, type Stats } from 'node:fs';
import { homedir } from 'node:os';
import { dirname } from 'node:path';
// The package's main file is UMD, which cannot be bundled.
import { parse, printParseErrorCode, type ParseError } from 'jsonc-parser/lib/esm/main.js';
import { readTextFile, UserError } from '@jev/config';
import type { Environment } from '../gateway/background.ts';

/** An agent's settings could not be read, so its upstream is unknown. */
export class UnreadableConfig extends UserError {}

export const homeOf = (env: Environment): string => env.HOME || homedir();

function statIfPossible(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

export const isFile = (path: string): boolean => statIfPossible(path)?.isFile() ?? false;
export const isFolder = (path: string): boolean => statIfPossible(path)?.isDirectory() ?? false;

/** Empty if there is no such file. */
export function readText(path: string): string {
  try {
    return (isFile(path) && readTextFile(path)) || '';
  } catch (error) {
    throw new UnreadableConfig((error as Error).message);
  }
}

/** JSON, with the comments and trailing commas that agents allow. Every field of `Shape` must be optional. */
export function parseJson<Shape>(text: string, source: string): Shape {
  try {
    // Several times quicker, and Claude Code's state file runs to megabytes.
    return JSON.parse(text) ?? {};
  } catch {
    return parseLenient(text, source);
  }
}

function parseLenient<Shape>(text: string, source: string): Shape {
  const errors: ParseError[] = [];
  const value = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (!errors[0]) return value ?? {};
  const line = text.slice(0, errors[0].offset).split('\n').length;
  throw new UnreadableConfig(
    `${source} is not valid JSON (${printParseErrorCode(errors[0].error)} on line ${line})`,
  );
}

export const readJson = <Shape>(path: string): Shape => parseJson(readText(path), path);

export const isTable = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Later layers win, key by key at every depth. */
export function mergeLayers<Shape>(...layers: Shape[]): Shape {
  const merge = (under: unknown, over: unknown): unknown =>
    isTable(under) && isTable(over)
      ? {
          ...under,
          ...Object.fromEntries(Object.entries(over).map(([key, value]) => [key, merge(under[key], value)])),
        }
      : (over ?? under);
  return layers.reduce(merge, {}) as Shape;
}

/** The folder and those above it, nearest first. */
export const ancestors = (folder: string): string[] =>
  dirname(folder) === folder ? [folder] : [folder, ...ancestors(dirname(folder))];
