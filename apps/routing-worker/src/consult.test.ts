import { createJevClient, endpointAt, jevClientAt } from '@jev/jev-client';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from '@jest/globals';
import { JEV_KEY, prefers, startMockJev } from '../../../test/support/mock-jev.ts';
import { consult } from './consult.ts';

let jev;
beforeAll(async () => void (jev = await startMockJev()));
beforeEach(() => jev.reset());
afterAll(() => jev.close());

const options = (prefix, count, text = 'Does a thing.') =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`${prefix}${n}`, text]));

const ask = (job, client = createJevClient({ apiKey: JEV_KEY, baseUrl: jev.url })) =>
  consult(client, { state: { request: 'Fix it', recent: [] }, ...job }, Date.now() + 10_000);
const asked = () => jev.requests.map(({ questions }) => Object.keys(questions));

it('asks which tool, whether any, and the kind of task in one call', async () => {
  jev.script = prefers({ tool: 't7', task: 'refactoring' });
  const { verdict, dollars } = await ask({ tools: options('t', 40), asksTask: true });
  expect(verdict).toEqual({ task: 'refactoring', need: 0.95, tool: { name: 't7', confidence: 0.95 } });
  expect(asked()).toEqual([['tool', 'needs_tool', 'task']]);
  expect(dollars).toBeGreaterThan(0);
});

it('calls a task of no clear kind "other"', async () => {
  expect((await ask({ asksTask: true })).verdict).toEqual({ task: 'other' });
});

it('shortlists a roster of 300 tools', async () => {
  jev.script = prefers({ tool: 't299' });
  expect((await ask({ tools: options('t', 300) })).verdict.tool.name).toBe('t299');
  expect(asked()).toEqual([['tool:0', 'tool:1', 'tool:2', 'needs_tool'], ['tool']]);
});

it('keeps to the 26 options of a local endpoint', async () => {
  const local = await startMockJev({ key: null, maxOptions: 26, script: prefers({ tool: 't290' }) });
  const reply = await ask(
    { tools: options('t', 300) },
    jevClientAt(endpointAt('local', { address: local.url })),
  );
  await local.close();
  expect([reply.verdict.tool.name, local.refusals]).toEqual(['t290', []]);
});

it("gives a direct call's arguments their own types", async () => {
  jev.script = prefers({ tool: 't1', args: { all: 'false', depth: '2' } });
  const closedArguments = { t1: { all: [true, false], depth: [1, 2], kind: ['fixed'] } };
  const { verdict } = await ask({ tools: options('t', 2), closedArguments });
  expect(verdict.input).toEqual({ values: { all: false, depth: 2, kind: 'fixed' }, certainty: 0.95 });
});

it('ranks skills by their summaries, then the best three by their descriptions', async () => {
  jev.script = prefers({ skill: 's150' });
  expect((await ask({ skills: options('s', 182, 'word '.repeat(100)) })).verdict).toEqual({ skill: 's150' });
  const [first, second] = jev.requests;
  expect(first.questions['skill:0'].criteria.s0).toHaveLength(60);
  expect(second.state.skills.s150).toHaveLength(500);
  expect(Object.keys(second.state.skills)).toHaveLength(3);
});

describe('a request with 40 tools stays within 16,000 characters', () => {
  const state = { request: 'Fill in the tax form. '.repeat(68), recent: ['x'.repeat(800)] };
  const job = { state, asksTask: true, tools: options('t', 40, 'x'.repeat(90)) };
  const sent = () => jev.requests.reduce((sum, { text }) => sum + text.length, 0);

  it.each([20, 182, 599])('with %i other skills, and the one that fits is still offered', async (count) => {
    jev.script = prefers({ tool: 't1', skill: 'forms' });
    const skills = { ...options('some-skill-', count, 'the "word" '.repeat(70)), forms: 'Fills a tax form' };
    expect((await ask({ ...job, skills })).verdict.skill).toBe('forms');
    expect(sent()).toBeLessThanOrEqual(16_000);
  });

  it('by leaving very many arguments to the model', async () => {
    jev.script = prefers({ tool: 't1' });
    const values = Object.keys(options('v'.repeat(70), 24));
    const { verdict } = await ask({ ...job, closedArguments: { t1: options('a', 12, values) } });
    expect([verdict.tool.name, verdict.input]).toEqual(['t1', undefined]);
    expect(sent()).toBeLessThanOrEqual(16_000);
  });
});

it.each([
  ['the request wants only words', (id) => (id.endsWith(':prose') ? 0.9 : 0.1), 1],
  ['none of the best three fits', prefers({}), 2],
  ['the gates go unanswered', (id) => (id === 'skill' ? 's1' : { raw: null }), 1],
])('suggests no skill when %s', async (_, script, calls) => {
  jev.script = script;
  expect((await ask({ skills: options('s', 5) })).verdict).toEqual({});
  expect(jev.requests).toHaveLength(calls);
});

it("keeps the first call's findings when the second fails", async () => {
  const script = prefers({ tool: 't1', skill: 's1' });
  jev.script = (...question) => ((jev.fault = 402), script(...question));
  const { verdict, failure } = await ask({ tools: options('t', 2), skills: options('s', 2) });
  expect([verdict.tool.name, verdict.skill, failure]).toEqual(['t1', undefined, 'no_credit']);
});
