import { h, type Child } from '../dom.ts';
import { choices, note } from '../parts.ts';

const MEANINGS = {
  routing: {
    auto: 'Steers tool use where it is expected to help.',
    always: 'Steers whatever the kind of task.',
    shadow: 'Decides, and changes nothing.',
    off: 'Makes no new hints, and does not ask Jev.',
  },
  compaction: {
    on: 'Sets old results aside when that pays.',
    shadow: 'Works out the saving, and changes nothing.',
    off: 'Sets nothing more aside.',
  },
};

export type Switches = Record<keyof typeof MEANINGS, string> & { readonly canChange: boolean };

const TITLES = { routing: 'Routing', compaction: 'Compaction' };

export function switches(now: Switches, change: (to: Partial<Switches>) => void): Child[] {
  const groups = (['routing', 'compaction'] as const).map((name) => {
    const meanings: Record<string, string> = MEANINGS[name];
    const options = Object.keys(meanings).map((value) => [value, value] as const);
    const choose = now.canChange ? (value: string) => change({ [name]: value }) : undefined;
    return h(
      'div',
      'switch',
      h('h3', {}, TITLES[name]),
      choices(TITLES[name], options, now[name], choose),
      note(meanings[now[name]]),
    );
  });
  return [...groups, !now.canChange && note('Only an admin can change these.')];
}
