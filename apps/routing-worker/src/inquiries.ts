import type { Json, Questions } from '@jev/jev-client';
import { clip } from '@jev/jev-client/mask';
import type { ClosedArguments, Options, RouteJob, TaskKind, Verdict } from '@jev/steer-policy';
import { NEEDS_TOOL, SKILL_GATES, skillFits, TASK, whichSkill, whichTool, whichValue } from './questions.ts';
import { sizeOf, skillSummaries, spareRoom } from './room.ts';
import { pick, Shards, type Answers } from './shortlist.ts';

/** Questions for the next call, with anything that they need added to the state. */
export interface Round {
  readonly questions: Questions;
  readonly state?: Readonly<Record<string, Json>>;
}

export type Findings = { -readonly [Part in keyof Verdict]: Verdict[Part] };

/** One line of inquiry. It yields questions, is given the answers, and writes down what it finds as it goes. */
export type Inquiry = Generator<Round, void, Answers>;

const LEAST_TASK_CONFIDENCE = 0.4;
const LEAST_NEED = 0.3;

// The vendor's recipe for skills.
const LEAST_SKILL_FIT = 0.3;
const SKILL_FINALISTS = 3;
const SKILL_DESCRIPTION_SIZE = 700;

const clipped = (options: Options, size: number): Options =>
  Object.fromEntries(Object.entries(options).map(([name, text]) => [name, text && clip(text, size)]));

function* askTask(found: Findings): Inquiry {
  const { task } = yield { questions: { task: TASK } };
  if (task) found.task = task.confidence! < LEAST_TASK_CONFIDENCE ? 'other' : (task.choice as TaskKind);
}

function* askArguments(found: Findings, tool: string, closed: ClosedArguments, room: number): Inquiry {
  const open = Object.entries(closed).filter(([, values]) => values.length > 1);
  const questions = open.map(([name, values]) => [`argument:${name}`, whichValue(tool, name, values)]);
  if (open.length > 0 && sizeOf(questions) > room) return;
  const answers: Answers = open.length > 0 ? yield { questions: Object.fromEntries(questions) } : {};
  let certainty = 1;
  const values = Object.entries(closed).map(([name, choices]) => {
    const { choice = '', probabilities } = answers[`argument:${name}`] ?? {};
    if (choices.length > 1) certainty = Math.min(certainty, probabilities?.[choice] ?? 0);
    return [name, choices.find((value) => String(value) === choice) ?? choices[0]];
  });
  if (certainty > 0) found.input = { values: Object.fromEntries(values), certainty };
}

function* askTool(found: Findings, job: RouteJob, tools: Options, maxOptions: number, room: number): Inquiry {
  const shards = new Shards('tool', tools, maxOptions);
  let answers = yield { questions: { ...shards.questions(whichTool), needs_tool: NEEDS_TOOL } };
  found.need = answers.needs_tool?.noul;
  if ((found.need ?? 0) < LEAST_NEED) return;
  if (!shards.isWhole) {
    const finalists = shards.finalists(answers);
    if (finalists.length < 2) return;
    answers = yield { questions: { tool: whichTool(pick(tools, finalists)) } };
  }
  if (!answers.tool) return;
  const name = answers.tool.choice!;
  found.tool = { name, confidence: answers.tool.confidence! };
  if (job.closedArguments && Object.hasOwn(job.closedArguments, name))
    yield* askArguments(found, name, job.closedArguments[name]!, room);
}

/** The descriptions go in the state, so that each is sent once for all the questions. */
const weighing = (skills: Options, finalists: string[]): Round => ({
  state: { skills: clipped(pick(skills, finalists), SKILL_DESCRIPTION_SIZE) },
  questions: {
    ...(finalists.length > 1 && { skill: whichSkill(pick({}, finalists)) }),
    ...Object.fromEntries(finalists.map((name) => [`skill_fits:${name}`, skillFits(name)])),
  },
});

/** The most that asking about skills takes besides their summaries. */
function skillOverhead(skills: Options): number {
  const sized = Object.keys(skills).map((name) => ({ name, size: sizeOf(weighing(skills, [name])) }));
  const largest = sized.sort((a, b) => b.size - a.size).slice(0, SKILL_FINALISTS);
  const headings = Array(SKILL_FINALISTS).fill(whichSkill({}));
  return sizeOf([
    SKILL_GATES,
    headings,
    weighing(
      skills,
      largest.map(({ name }) => name),
    ),
  ]);
}

function* askSkill(
  found: Findings,
  job: RouteJob,
  skills: Options,
  maxOptions: number,
  room: number,
): Inquiry {
  const summaries = skillSummaries(skills, job.state.request, room - skillOverhead(skills));
  const names = Object.keys(summaries);
  if (names.length === 0) return;
  const shards = new Shards('skill', summaries, maxOptions);
  const first = yield {
    questions: { ...(names.length > 1 && shards.questions(whichSkill)), ...SKILL_GATES },
  };
  const [action, procedure, prose] = Object.keys(SKILL_GATES).map((id) => first[id]?.noul ?? NaN);
  const finalists = names.length > 1 ? shards.finalists(first).slice(0, SKILL_FINALISTS) : names;
  if (!((action! + procedure! + 1 - prose!) / 3 >= LEAST_SKILL_FIT) || finalists.length === 0) return;

  const second = yield weighing(skills, finalists);
  const bestFit = Math.max(...finalists.map((name) => second[`skill_fits:${name}`]?.noul ?? 0));
  if (bestFit >= LEAST_SKILL_FIT) found.skill = finalists.length > 1 ? second.skill?.choice : finalists[0];
}

export function inquiriesFor(job: RouteJob, found: Findings, maxOptions: number): Inquiry[] {
  const room = spareRoom(job);
  const forArguments = job.closedArguments ? room * (job.skills ? 0.25 : 1) : 0;
  return [
    job.tools && askTool(found, job, job.tools, maxOptions, forArguments),
    job.asksTask ? askTask(found) : undefined,
    job.skills && askSkill(found, job, job.skills, maxOptions, room - forArguments),
  ].filter((inquiry) => inquiry !== undefined);
}
