import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, describe, expect, it } from '@jest/globals';
import { contextTokens } from '@jev/conversation';
import { pagesOf } from '../../libs/recall/src/pages.ts';
import { tokensIn } from '../support/mock-provider/wire.ts';
import { removeFolder, temporaryFolder } from '../support/jev-process.ts';
import { startStack } from '../support/stack.ts';
import {
  inOrder,
  logOf,
  printLog,
  readsLogs,
  recallCall,
  recallsFirstStub,
  runs,
  stubIdsIn,
} from './recalling.ts';
import { createUser } from './user.ts';

// Caches expire between two runs of an agent, and a batch of stubs then costs nothing.
const TIME_SCALE = 0.0001;
const LONGEST_CACHE_MS = 3_600_000 * TIME_SCALE;

const AGENTS = {
  claude: {
    window: 200_000,
    env: { CLAUDE_CODE_DISABLE_1M_CONTEXT: '1' },
    delegates: (prompt) => [
      () => ({
        calls: [{ name: 'Agent', input: { description: 'Look it up', prompt, run_in_background: false } }],
      }),
    ],
  },
  codex: {
    window: 272_000,
    delegates: (message) => [
      () => ({
        calls: [{ namespace: 'collaboration', name: 'spawn_agent', input: { task_name: 'look', message } }],
      }),
      () => ({ calls: [{ namespace: 'collaboration', name: 'wait_agent', input: {} }] }),
    ],
  },
};

let stack, user, config;
afterEach(async () => {
  await Promise.all([user.close(), stack.close()]);
  removeFolder(config);
});

async function start({ isKeyed = false, windowTokens = undefined } = {}) {
  config = temporaryFolder();
  mkdirSync(join(config, 'jev'));
  writeFileSync(join(config, 'jev/models.yaml'), `claude-opus-5-6:\n  window: ${AGENTS.claude.window}\n`);
  const env = {
    XDG_CONFIG_HOME: config,
    JEV_TIME_SCALE: `${TIME_SCALE}`,
    ...(isKeyed && { JEV_KEYS: 'ada:ada-key' }),
  };
  stack = await startStack({ env, timeScale: TIME_SCALE, windowTokens });
  const member = {
    ...stack.env,
    HOME: undefined,
    JEV_KEYS: undefined,
    JEV_GATEWAY_URL: stack.url,
    JEV_KEY: 'ada-key',
  };
  user = await createUser(isKeyed ? member : { ...stack.env, XDG_CONFIG_HOME: undefined });
}

const last = () => stack.provider.turns.at(-1);
const isSubagent = ({ headers }) => 'x-claude-code-agent-id' in headers || 'x-openai-subagent' in headers;
const isCompaction = ({ text, body }) =>
  /create a detailed summary/i.test(text) || body.input?.at(-1).type === 'compaction_trigger';

const isVoidThinking = (refusal) => refusal.includes('bound to a different conversation');

async function ask(agent, script, options = {}) {
  stack.provider.script = script;
  const resume = stack.provider.turns.length > 0;
  if (resume) await sleep(LONGEST_CACHE_MS);
  expect(await user.ask(agent, 'Go on', { resume, env: AGENTS[agent].env, ...options })).toMatchObject({
    code: 0,
  });
}

/** Codex's own compaction expects one opaque item. */
function compacted({ format }) {
  if (format === 'messages') return { text: 'The logs were read.' };
  const events = [
    { type: 'response.output_item.done', item: { type: 'compaction', encrypted_content: 'summary' } },
    { type: 'response.completed', response: { id: 'resp_compacted' } },
  ];
  const body = events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join('');
  return { status: 200, headers: { 'content-type': 'text/event-stream' }, body };
}

describe.each(Object.keys(AGENTS))('%s behind the gateway', (agent) => {
  it.each([
    ['its own', false],
    ['a keyed', true],
  ])('recalls the original bytes from %s gateway, as does a subagent', async (_, isKeyed) => {
    await start({ isKeyed });
    await ask(agent, inOrder(...readsLogs(4)));
    const original = stack.provider.turns[1].results[0].text;
    expect(original).toContain(logOf(0));

    await ask(agent, inOrder(recallsFirstStub));
    expect(last().results[0].text.length).toBeLessThan(1000);
    expect(last().results.at(-1).text).toContain(original);

    const [id] = stubIdsIn(last());
    const parent = inOrder(...AGENTS[agent].delegates(`Recall ${id}`));
    const subagent = inOrder((request) => recallCall(request, { id }));
    await ask(agent, (request) => (isSubagent(request) ? subagent : parent)(request));
    expect(stack.provider.turns.findLast(isSubagent).results.at(-1).text).toContain(original);
    expect(stack.provider.refusals).toEqual([]);
  });

  it('gets every page of a large original uncut', async () => {
    await start();
    const text = `${Array.from({ length: 4 }, (_, name) => logOf(name)).join('\n')}\n${'"é🙂\\'.repeat(5000)}`;
    await fetch(`${stack.url}/jev/originals`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ originals: [{ id: 'large', text }] }),
    });
    const pages = await pagesOf([text]);
    await ask(
      agent,
      inOrder(...pages.map((_, at) => (request) => recallCall(request, { id: 'large', page: at + 1 }))),
    );
    const received = stack.provider.turns.slice(1).map(({ results }) => results.at(-1).text);
    expect(received.map((each, at) => each.includes(pages[at].trim()))).toEqual(pages.map(() => true));
  });

  it('compacts before its unedited history outgrows the window, and then resumes without the gateway', async () => {
    const { window } = AGENTS[agent];
    await start({ windowTokens: window });
    const { turns, refusals } = stack.provider;
    let refusedBefore;
    const summarise = (request) => ((refusedBefore ??= [...refusals]), compacted(request));
    for (let turn = 0; turn < 10 && !turns.some(isCompaction); turn++) {
      const work = inOrder(...Array.from({ length: 10 }, (_, log) => runs(printLog(`${turn}.${log}`))));
      await ask(agent, (request) => (isCompaction(request) ? summarise(request) : work(request)));
    }
    const request = turns.find(isCompaction);
    const setAside = stubIdsIn(request).length * tokensIn(logOf('0.0'));
    const unedited = contextTokens(request.usage) + setAside;
    expect(setAside).toBeGreaterThan(0.3 * window);
    expect(unedited).toBeGreaterThan(0.6 * window);
    expect(unedited).toBeLessThan(window);
    expect(refusedBefore).toEqual([]);

    await stack.gateway.stop();
    await ask(
      agent,
      inOrder(() => ({ text: 'Still here.' })),
      { withoutJev: true },
    );
    expect([last().reply.text, refusals.filter((cause) => !isVoidThinking(cause))]).toEqual([
      'Still here.',
      [],
    ]);
  });
});

it("has Claude Code's own compaction void the thinking that it keeps, with no gateway in between", async () => {
  await start();
  const work = inOrder(...readsLogs(1), (request) => ({
    ...runs('echo full')(request),
    usage: { input: 190_000 },
  }));
  stack.provider.script = (request) => (isCompaction(request) ? compacted(request) : work(request));
  await user.ask('claude', 'Go on', { env: AGENTS.claude.env, withoutJev: true });
  expect(isVoidThinking(stack.provider.refusals[0])).toBe(true);
});
