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

// Characters. They keep all the calls for a 40-tool request under 16,000 together:
// a request that also asks about skills has done little yet, and gives up some room.
const ROOM = { recent: 3200, tools: 6400 };
const ROOM_BESIDE_SKILLS = { recent: 800, tools: 3600 };
const DESCRIPTION = { least: 48, most: 300 };

const MOST_ARGUMENTS = 12;
const MOST_VALUES = 24;

const descriptions = new WeakMap<Tool, string>();

function descriptionOf(tool: Tool): string {
  let description = descriptions.get(tool);
  if (description === undefined)
    descriptions.set(tool, (description = excerpt(tool.description, DESCRIPTION.most).replace(/\s+/g, ' ')));
  return description;
}

function toolOptions(roster: Roster, room: number): Options {
  const options = [...roster].map(([name, tool]) => {
    const size = Math.max(DESCRIPTION.least, Math.floor(room / roster.size) - name.length);
    return [name, clip(descriptionOf(tool), size) || null];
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
  return Object.fromEntries(closed);
}

export function buildJob({ member, conversation }: Situation, wants: Wants): RouteJob {
  const { roster, skills } = wants;
  const room = skills ? ROOM_BESIDE_SKILLS : ROOM;
  return {
    member,
    state: stateOf(conversation, room.recent),
    asksTask: wants.task,
    tools: roster && toolOptions(roster, room.tools),
    closedArguments: roster && wants.closedArguments ? closedArgumentsOf(roster) : undefined,
    skills: skills && Object.fromEntries([...skills].map(([name, text]) => [name, text || null])),
  };
}
