import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import type { ConfigFile } from './load.ts';
import { expandHome } from './paths.ts';
import { fileKeyOf, flagOf, type Setting } from './setting.ts';
import { compactionSettings } from './settings/compaction.ts';
import { gatewaySettings } from './settings/gateway.ts';
import { insightSettings } from './settings/insights.ts';
import { launcherSettings } from './settings/launchers.ts';
import { preRouterSettings } from './settings/pre-router.ts';
import { routingSettings } from './settings/routing.ts';
import { teamSettings } from './settings/team.ts';
import { UserError } from './user-error.ts';

export const SETTINGS = {
  ...gatewaySettings,
  ...routingSettings,
  ...compactionSettings,
  ...launcherSettings,
  ...teamSettings,
  ...preRouterSettings,
  ...insightSettings,
};

export const SETTING_GROUPS: Readonly<Record<string, Readonly<Record<string, Setting>>>> = {
  Gateway: gatewaySettings,
  Routing: routingSettings,
  Compaction: compactionSettings,
  Launchers: launcherSettings,
  Team: teamSettings,
  'Pre-router': preRouterSettings,
  Insights: insightSettings,
};

type Values = { readonly [Name in keyof typeof SETTINGS]: (typeof SETTINGS)[Name]['fallback'] };

export type Settings = Values & {
  readonly home: string;
  /** Holds config.yaml, rules.yaml and the user's other files. */
  readonly configDirectory: string;
};

/** In order of precedence. */
export interface Sources {
  readonly flags?: Readonly<Record<string, unknown>>;
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly file: ConfigFile;
}

function valueOf(each: Setting, { flags, env, file }: Sources): unknown {
  const [flag, key] = [flagOf(each), fileKeyOf(each)];
  const offers = [flags?.[flag], env[each.variable], file.values[key]];
  // A YAML list reads as its items with commas between them.
  const texts = offers.map((offered) => String(offered ?? '').trim());
  const given = texts.find(Boolean);
  if (!given) return each.fallback;
  const value = each.kind.parse(given);
  if (value !== undefined) return value;

  const source = [`--${flag}`, each.variable, `${key} in ${file.path}`][texts.indexOf(given)];
  const mayHoldSecret = each.isSecret || given.includes('@');
  throw new UserError(
    `${source} must be ${each.kind.accepts}${mayHoldSecret ? '' : `, not ${JSON.stringify(given)}`}`,
  );
}

function refuseUnknownKeys({ path, values }: ConfigFile): void {
  const known = Object.values<Setting>(SETTINGS).map(fileKeyOf);
  const unknown = Object.keys(values).find((key) => !known.includes(key));
  if (unknown === undefined) return;
  // In "key:secret: x" the name holds the value.
  const name = /^\w*/.exec(unknown)![0];
  const meant = name.replace(/^jev_/, '');
  const advice = known.includes(meant) ? `write "${meant}: value"` : '"jev help settings" lists them';
  throw new UserError(`${path}: there is no setting "${name}${name === unknown ? '' : '…'}"; ${advice}`);
}

export function resolveSettings(sources: Sources): Settings {
  const { env, file } = sources;
  refuseUnknownKeys(file);
  const entries: [string, Setting][] = Object.entries(SETTINGS);
  const values = Object.fromEntries(entries.map(([name, each]) => [name, valueOf(each, sources)])) as Values;
  const home = values.home ?? join(env.XDG_STATE_HOME || join(homedir(), '.local/state'), 'jev');
  return {
    ...values,
    home: resolve(expandHome(home)),
    configDirectory: resolve(file.path, '..'),
  };
}
