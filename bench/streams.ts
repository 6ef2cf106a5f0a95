// How late a streamed chunk arrives, alone and while the gateway first sees a 30 MB request.
import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { removeFolder, startJev, temporaryFolder, upstreamsAt } from '../test/support/jev-process.ts';
import { freePort } from '../test/support/ports.ts';
import { ScriptedAgent } from '../test/support/scripted-agent.ts';
import { closeConnections, post } from './gateway/client.ts';
import { sourceText } from './gateway/conversations.ts';
import { frame, replyEvents, startQuickProvider } from './gateway/quick-provider.ts';
import { printMachine, printTable } from './support/table.ts';
import { summarize } from './support/timing.ts';

const LARGE = 30_000_000;
const TICK_MS = 2;

let isTicking = false;
const provider = await startQuickProvider(await freePort(), async (response, bytes, { headers }) => {
  for (; headers['x-ticks'] && isTicking; await sleep(TICK_MS)) {
    response.write(
      frame({
        type: 'content_block_delta',
        index: 0,
        delta: { type: 'text_delta', text: `@${performance.now()}` },
      }),
    );
  }
  response.end(replyEvents(bytes).join(''));
});
const gateway = await startJev(['serve'], upstreamsAt(provider.url));
const folder = temporaryFolder();

/** The delay of each chunk of one stream, while `work` goes on. */
async function delaysDuring(url: string, work: () => Promise<unknown>) {
  const delays: number[] = [];
  const request = new ScriptedAgent({ url, format: 'messages', headers: { 'x-ticks': '1' } })
    .say('Go')
    .request();
  isTicking = true;
  const stream = post(url, request, (text) => {
    for (const [, sentAt] of text.matchAll(/@([\d.]+)/g)) delays.push(performance.now() - Number(sentAt));
  });
  await sleep(100)
    .then(work)
    .then(() => sleep(1500));
  isTicking = false;
  await stream;
  const { median, p99, max } = summarize(delays);
  return { 'Median, ms': median, 'p99, ms': p99, 'Longest, ms': max };
}

const exchange = (content: unknown, id = `toolu_${randomBytes(8).toString('hex')}`) => [
  {
    role: 'assistant',
    content: [
      { type: 'text', text: 'Looking.' },
      { type: 'tool_use', id, name: 'Bash', input: { command: 'ls' } },
    ],
  },
  { role: 'user', content: [{ type: 'tool_result', tool_use_id: id, content }] },
];
const many = (count: number, content: () => unknown) =>
  Array.from({ length: count }, () => exchange(content())).flat();
const image = () => [
  {
    type: 'image',
    source: { type: 'base64', media_type: 'image/png', data: randomBytes(750_000).toString('base64') },
  },
];

const HISTORIES = {
  '5,000 results': () => many(5000, () => sourceText(LARGE / 5500)),
  '30 images': () => many(30, image),
  'one result, dense with quotes': () => [
    ...exchange('{"a":"b"},'.repeat(LARGE / 14)),
    ...many(12, () => 'ok'),
  ],
  'one prompt': () => [...exchange('ok'), { role: 'user', content: sourceText(LARGE) }],
};

/** From another process, so that writing it cannot delay this one's ticks. */
function senderOf(history: unknown[]): () => Promise<unknown> {
  const agent = new ScriptedAgent({ url: gateway.url, format: 'messages' }).say(`Task ${Math.random()}`);
  agent.history = agent.history.concat(history);
  const { path, headers, body } = agent.request();
  const file = join(folder, 'body.json');
  writeFileSync(file, body);
  const flags = Object.entries(headers).flatMap(([name, value]) => ['-H', `${name}: ${value}`]);
  return () =>
    promisify(execFile)('curl', [
      '-sSf',
      '--noproxy',
      '*',
      ...flags,
      '--data-binary',
      `@${file}`,
      gateway.url + path,
    ]);
}

try {
  const rows = [
    { Stream: 'direct', ...(await delaysDuring(provider.url, () => sleep(2000))) },
    { Stream: 'through the gateway', ...(await delaysDuring(gateway.url, () => sleep(2000))) },
  ];
  for (const [name, history] of Object.entries(HISTORIES)) {
    const send = senderOf(history());
    gc!();
    rows.push({ Stream: `beside 30 MB: ${name}`, ...(await delaysDuring(gateway.url, send)) });
  }
  printMachine();
  printTable(rows);
} finally {
  closeConnections();
  provider.close();
  removeFolder(folder);
  await gateway.stop();
}
