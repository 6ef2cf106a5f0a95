import { randomUUID } from 'node:crypto';
import { loadSettings } from '@jev/config';
import type { Conversation, Tool } from '@jev/conversation';
import { call, conversationOf, prompt, result } from '@jev/conversation/build';
import { loadModelTable } from '@jev/economics';
import { maskSecrets } from '@jev/jev-client/mask';
import { loadTeamRules } from '@jev/rules';
import { decide } from '@jev/steer-policy';
import { printTable } from '../support/table.ts';
import { measure, summarize, timeOnce } from '../support/timing.ts';

const NOWHERE = '/nonexistent';
const models = loadModelTable(NOWHERE);
const settings = loadSettings({ config: NOWHERE }, {});
const policy = { settings, models, rows: [], rules: loadTeamRules(NOWHERE), isHarmful: () => false };

const toolsOf = (count: number): Tool[] =>
  Array.from({ length: count }, (_, n) => ({
    name: `mcp__issue_tracker__tool_${n}`,
    description: 'Does one thing well, and says how it went. '.repeat(30),
    type: 'function',
    size: 1500,
    isDeferred: false,
    isForceable: true,
  }));

const exchange = (id = randomUUID()) => [
  call(id, 'shell', '{"cmd":"npm test"}'),
  result(id, `${id} ok\n`.repeat(62)),
];

function jobFor(conversation: Conversation, withoutJev?: 'no_jev_key') {
  const history = { edits: [], past: [], refused: [], candidates: new Map() };
  const caller = { member: 'local', client: 'codex', mayAsk: { routing: true, skills: true }, withoutJev };
  const model = models.lookup(conversation.model);
  const decided = decide(
    { ...caller, conversation, history, model, routing: 'auto', isHeldOut: false },
    policy,
  );
  return 'job' in decided && decided.job();
}

async function timeGrowing(tools: number, steps: number) {
  const traits = { format: 'responses', model: 'gpt-5.5', tools: toolsOf(tools) } as const;
  const blocks = [prompt('Fix the login test'), ...Array.from({ length: steps }, () => exchange()).flat()];
  const start = conversationOf(blocks, traits);
  const [asking, keyless]: number[][] = [[], []];
  for (let run = 0; run < 500; run++) {
    const next = conversationOf([...blocks, ...exchange()], traits, start);
    asking!.push(await timeOnce(() => jobFor(next)));
    keyless!.push(await timeOnce(() => jobFor(next, 'no_jev_key')));
  }
  const first = await measure(() => jobFor({ ...start, tools: toolsOf(tools) }));
  return {
    tools,
    steps,
    'without a key': summarize(keyless!).median,
    'building the job': summarize(asking!).median,
    'on first sight of the tools': first.median,
  };
}

const HARD_TEXTS = [
  'const a = b.c(d);\n',
  'a',
  ' ',
  'sk-',
  'token=',
  'password: "',
  '://a:',
  'eyJaaaaaaaa.',
  'xoxb-a-',
  'https://',
  `${'A'.repeat(64)}\n`,
];

export async function timePolicy(): Promise<void> {
  console.log('Median milliseconds of policy on the path of a request');
  printTable([await timeGrowing(40, 400), await timeGrowing(40, 4000), await timeGrowing(400, 400)]);
  const rows = [];
  for (const unit of HARD_TEXTS) {
    const time = async (size: number) => {
      const text = unit.repeat(size / unit.length);
      return (await measure(() => maskSecrets(text), { runs: 3, warmUp: 1 })).median;
    };
    rows.push({
      'text, repeated': JSON.stringify(unit.slice(0, 20)),
      '10 KB': await time(1e4),
      '100 KB': await time(1e5),
    });
  }
  console.log('Median milliseconds to mask');
  printTable(rows);
}
