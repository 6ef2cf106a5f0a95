import { SETTINGS, UserError, type Settings } from '@jev/config';
import type { Replica } from './replica.ts';

export type TeamSwitches = Pick<Settings, 'routing' | 'compaction' | 'withhold'>;
type Name = keyof TeamSwitches;

/** Values are written as in the settings. `null` goes back to the setting. */
export type SwitchChange = Readonly<Record<string, string | readonly string[] | null>>;

const NAMES: readonly string[] = ['routing', 'compaction', 'withhold'] satisfies Name[];

interface Override {
  readonly to: unknown;
  /** The setting that it was made against. */
  readonly from: unknown;
}

/** The settings that admins change while the gateways run. */
export class SwitchBook {
  current!: TeamSwitches;

  constructor(
    private readonly replica: Replica,
    private readonly settings: TeamSwitches,
  ) {
    const startedAt = Date.now();
    replica.watch(() => {
      const overrides = replica.section<Override>('switch');
      // Restarting with another setting is the newer wish, so it wins over an old switch.
      const mode = <Mode extends 'routing' | 'compaction'>(name: Mode) => {
        const { at = 0, value } = overrides.get(name) ?? {};
        const holds = value && (at >= startedAt || value.from === settings[name]);
        return ((holds ? value.to : null) ?? settings[name]) as TeamSwitches[Mode];
      };
      const added = (overrides.get('withhold')?.value.to ?? []) as string[];
      const withhold = [...new Set([...settings.withhold, ...added])];
      this.current = { routing: mode('routing'), compaction: mode('compaction'), withhold };
    });
  }

  /** Changes nothing unless all of it is valid. */
  async change(change: SwitchChange): Promise<void> {
    const parsed = Object.entries(change).map(([name, given]) => [name as Name, parse(name, given)] as const);
    await Promise.all(
      parsed.map(([name, to]) => this.replica.set(`switch/${name}`, { to, from: this.settings[name] })),
    );
  }
}

function parse(name: string, given: SwitchChange[string]): unknown {
  if (!NAMES.includes(name))
    throw new UserError(`there is no switch ${JSON.stringify(name)}; there are ${NAMES.join(', ')}`);
  if (given === null) return null;
  const { kind } = SETTINGS[name as Name];
  const value = kind.parse(String(given));
  if (value === undefined)
    throw new UserError(`${name} must be ${kind.accepts}, not ${JSON.stringify(given)}`);
  return value;
}
