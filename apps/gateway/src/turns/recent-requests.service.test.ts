import 'reflect-metadata';
import { EventEmitter } from 'node:events';
import { afterEach, beforeEach, expect, it } from '@jest/globals';
import { adapterFor } from '@jev/adapters';
import { BodyPool } from './body-pool.ts';
import { RecentRequestsService } from './recent-requests.service.ts';

const OPENING = 'a'.repeat(100_000);

let bodies, recent;
beforeEach(() => {
  bodies = new BodyPool();
  recent = new RecentRequestsService(undefined, bodies, new EventEmitter());
});
afterEach(() => recent.onApplicationShutdown());

/** The texts are the user's and the model's in turn. */
async function send(...texts) {
  const messages = texts.map((content, index) => ({ role: index % 2 ? 'assistant' : 'user', content }));
  const json = JSON.stringify({ model: 'claude-opus-5', messages });
  const body = bodies.take(json.length);
  body.write(json);
  const envelope = { path: '/v1/messages', headers: { 'x-session-id': 'one' } };
  const { conversation } = await recent.read(adapterFor('messages'), 'ada', body, envelope);
  return { json, body, conversation, texts: () => conversation.blocks.map(conversation.textOf) };
}

it("reuses an answered request's memory, and its texts stay whole", async () => {
  const first = await send(OPENING, 'Yes?', 'Rewound');
  recent.noteAnswered(first.conversation);
  const second = await send(OPENING, 'Yes?', 'Go on');

  const reused = bodies.take(first.json.length);
  expect(reused.toString()).toBe(first.json);
  reused.fill('x');
  expect(first.body).toHaveLength(0);
  expect(first.texts()).toEqual([OPENING, 'Yes?', 'Rewound']);
  expect(second.texts()).toEqual([OPENING, 'Yes?', 'Go on']);
});

it('keeps the body of a request that may yet be sent', async () => {
  const first = await send(OPENING);
  await send(OPENING, 'Yes?', 'Go on');
  expect(first.body.toString()).toBe(first.json);
});

it('keeps a body that a second request is still being compared with', async () => {
  const first = await send(OPENING);
  recent.noteAnswered(first.conversation);
  const forks = await Promise.all(['Left', 'Right'].map((text) => send(OPENING, 'Yes?', text)));
  expect(first.body.toString()).toBe(first.json);
  expect(forks.map(({ texts }) => texts().at(-1))).toEqual(['Left', 'Right']);
});

it('keeps a body that holds much that the next request lacks', async () => {
  const first = await send(OPENING.repeat(3));
  recent.noteAnswered(first.conversation);
  await send('A summary');
  expect(first.texts()).toEqual([OPENING.repeat(3)]);
});
