import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import type { ConfigFile } from './load.ts';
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
  const offers: [source: string, value: unknown][] = [
    [`--${flagOf(each)}`, flags?.[flagOf(each)]],
    [each.variable, env[each.variable]],
    [`${fileKeyOf(each)} in ${file.path}`, file.values[fileKeyOf(each)]],
  ];
  for (const [source, offered] of offers) {
    const given = String(offered ?? '').trim();
    if (!given) continue;
    const value = each.kind.parse(given);
    if (value !== undefined) return value;
    throw new UserError(
      `${source} must be ${each.kind.accepts}${each.isSecret ? '' : `, not ${JSON.stringify(given)}`}`,
    );
  }
  return each.fallback;
}

export function resolveSettings(sources: Sources): Settings {
  const { env, file } = sources;
  const entries: [string, Setting][] = Object.entries(SETTINGS);
  const unknown = Object.keys(file.values).find(
    (key) => !entries.some(([, each]) => fileKeyOf(each) === key),
  );
  if (unknown)
    throw new UserError(
      `${file.path}: there is no setting ${JSON.stringify(unknown)}; "jev help settings" lists them`,
    );

  const values = Object.fromEntries(entries.map(([name, each]) => [name, valueOf(each, sources)])) as Values;
  const home = values.home ?? join(env.XDG_STATE_HOME || join(homedir(), '.local/state'), 'jev');
  return {
    ...values,
    home: resolve(home.replace(/^~(?=\/|$)/, homedir())),
    configDirectory: resolve(file.path, '..'),
  };
}
