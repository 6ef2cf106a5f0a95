import { existsSync } from 'node:fs';
import { UserError, type Settings } from '@jev/config';
import { logDecision, route, routeLine, type Request, type Routing } from '@jev/pre-router';
import { placeOf } from '@jev/workspace';
import { note, writeError } from './output.ts';

export const REQUEST_OPTIONS = {
  input: { type: 'string' },
  workdir: { type: 'string' },
  quiet: { type: 'boolean', short: 'q' },
} as const;

/** The request is `--input`, or else the words that are not options. */
export function requestOf(values: { input?: string; workdir?: string }, positionals: string[]): Request {
  if (values.input !== undefined && positionals.length)
    throw new UserError(`put the whole request in quotes; ${JSON.stringify(positionals[0])} is left over`, 2);
  const text = values.input ?? positionals.join(' ');
  if (!text.trim()) throw new UserError('the request is missing; "--help" shows how to give it', 2);
  return { text, place: placeOf(values.workdir ?? '.') };
}

/** A mistyped `--config` would otherwise route by the starter rules without a word. */
export function refuseMissingConfig(values: object, { configDirectory }: Settings): void {
  if ('config' in values && !existsSync(configDirectory))
    throw new UserError(`there is no folder ${configDirectory}; "jev init --config DIR" makes one`, 2);
}

export async function routeAndReport(
  request: Request,
  settings: Settings,
  isQuiet = false,
): Promise<Routing> {
  const routing = await route(request, settings);
  logDecision(request, routing, settings);
  if (isQuiet) return routing;
  if (routing.jevFailure) note(`Jev did not settle this: ${routing.jevFailure}`);
  writeError(`${routeLine(request, routing)}\n`);
  return routing;
}
