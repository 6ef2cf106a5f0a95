import type { Tool } from '@jev/conversation';
import { clip, excerpt, maskSecrets } from '@jev/jev-client/mask';
import { isPlainName, type Roster } from './roster.ts';
import type { ClosedArguments, Options, RouteJob } from './route-job.ts';
import type { Situation } from './situation.ts';
import { stateOf } from './state.ts';

/** What a request is worth asking. */
export interface Wants {
  readonly task: boolean;
  readonly roster?: Roster;
  readonly closedArguments: boolean;
  readonly skills?: ReadonlyMap<string, string>;
}

// Characters. Skills and arguments get what these leave of a request's 16,000, and their
// second call sends the state again. A request that asks about skills has done little yet.
const ROOM = { recent: 3200, tools: 6400 };
const ROOM_BESIDE_ARGUMENTS = { recent: 1600, tools: 4400 };
const ROOM_BESIDE_SKILLS = { recent: 800, tools: 3600 };
const DESCRIPTION = { least: 48, most: 300 };

const MOST_ARGUMENTS = 12;
const MOST_VALUES = 24;

/** Each with the size that it was last clipped to, which seldom changes. */
const descriptions = new WeakMap<Tool, { masked: string; size: number; clipped: string }>();

function descriptionOf(tool: Tool, size: number): string {
  const known = descriptions.get(tool);
  if (known?.size === size) return known.clipped;
  const masked = known?.masked ?? excerpt(tool.description, DESCRIPTION.most).replace(/\s+/g, ' ');
  const clipped = clip(masked, size);
  descriptions.set(tool, { masked, size, clipped });
  return clipped;
}

function toolOptions(roster: Roster, room: number): Options {
  const options = [...roster].map(([name, tool]) => {
    const size = Math.max(DESCRIPTION.least, Math.floor(room / roster.size) - name.length);
    return [name, descriptionOf(tool, size) || null];
  });
  return Object.fromEntries(options);
}

/** Values become option names, which cannot be masked or cut. */
const isAskable = (closed: ClosedArguments): boolean =>
  Object.keys(closed).length <= MOST_ARGUMENTS &&
  Object.entries(closed).every(
    ([name, values]) =>
      isPlainName(name) &&
      values.length <= MOST_VALUES &&
      values.map(String).every((value) => value.length <= 80 && value !== '' && maskSecrets(value) === value),
  );

function closedArgumentsOf(roster: Roster): RouteJob['closedArguments'] {
  const closed = [...roster].flatMap(([name, { closedArguments, isForceable }]) =>
    closedArguments && isForceable && isAskable(closedArguments) ? [[name, closedArguments] as const] : [],
  );
  return closed.length > 0 ? Object.fromEntries(closed) : undefined;
}

export function buildJob({ member, conversation }: Situation, wants: Wants): RouteJob {
  const { roster, skills } = wants;
  const closedArguments = roster && wants.closedArguments ? closedArgumentsOf(roster) : undefined;
  const room = skills ? ROOM_BESIDE_SKILLS : closedArguments ? ROOM_BESIDE_ARGUMENTS : ROOM;
  return {
    member,
    // Only the choice of a tool looks at calls and results.
    state: stateOf(conversation, roster ? room.recent : 0),
    asksTask: wants.task,
    tools: roster && toolOptions(roster, room.tools),
    closedArguments,
    skills: skills && Object.fromEntries([...skills].map(([name, text]) => [name, text || null])),
  };
}
