// What the tests of compaction with real agents have their model do.
import { shellCall, type ModelRequest, type Reply } from '../support/mock-provider/index.ts';

const LOG_LINES = 350;

/** Prints about 17 KB, in which no line is like another. */
export const printLog = (name: number | string): string =>
  `seq -f 'log ${name} says that step %g went as it should have' ${LOG_LINES}`;

export const logOf = (name: number | string): string =>
  Array.from(
    { length: LOG_LINES },
    (_, line) => `log ${name} says that step ${line + 1} went as it should have`,
  ).join('\n');

export const stubIdsIn = ({ results }: ModelRequest): string[] =>
  results.flatMap(({ text }) => /^\[Call ran; .*? with id "([\w-]+)"/.exec(text)?.[1] ?? []);

export function recallCall({ tools }: ModelRequest, input: object): Reply {
  const tool = tools.find(({ name }) => name.endsWith('recall'));
  if (!tool) throw new Error(`No recall among: ${tools.map(({ name }) => name).join(', ')}`);
  return { calls: [{ ...tool, input }] };
}

/** Gives these replies one per request, whatever the history holds, and then says "Done.". */
export function inOrder(...replies: ((request: ModelRequest) => Reply)[]) {
  return (request: ModelRequest): Reply => replies.shift()?.(request) ?? { text: 'Done.' };
}

export const runs =
  (command: string) =>
  (request: ModelRequest): Reply => ({ calls: [shellCall(request, command)] });

export const recallsFirstStub = (request: ModelRequest): Reply =>
  recallCall(request, { id: stubIdsIn(request)[0] });

/** Long logs, then enough small steps that the logs are no longer recent. */
export const readsLogs = (count: number) => [
  ...Array.from({ length: count }, (_, name) => runs(printLog(name))),
  ...Array.from({ length: 4 }, () => runs('echo next')),
];
