import { once } from 'node:events';
import { Agent, request as httpRequest } from 'node:http';
import { json } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { afterAll, afterEach, beforeAll, expect, it } from '@jest/globals';
import { startStack } from '../support/stack.ts';
import { waitFor } from '../support/wait.ts';
import { zstdSpaces } from './zstd.ts';

const MIB = 2 ** 20;

// On a connection that is to be closed, a reset could overtake the refusal.
const connections = new Agent({ keepAlive: true });

let stack;
beforeAll(async () => (stack = await startStack({ env: { NODE_OPTIONS: '--max-old-space-size=256' } })));
afterEach(async () => {
  stack.provider.reset();
  expect((await stack.agent('messages').say('Still there?').step()).status).toBe(200);
  stack.provider.reset();
});
afterAll(() => stack.close());

function start(format, moreHeaders = {}) {
  const { path, headers } = stack.agent(format).say('Go').request();
  return httpRequest(stack.url, {
    path,
    method: 'POST',
    headers: { ...headers, ...moreHeaders },
    agent: connections,
  }).on('error', () => {});
}

async function answerTo(request) {
  const [response] = await once(request, 'response');
  const answer = { status: response.statusCode, ...(await json(response)) };
  request.destroy();
  return answer;
}

it('refuses a body that is declared too large without waiting for it', async () => {
  const request = start('messages', { 'content-length': 129 * MIB });
  request.write('{');
  expect(await answerTo(request)).toMatchObject({
    status: 413,
    type: 'error',
    error: { type: 'request_too_large' },
  });
});

it('refuses a body that turns out too large', async () => {
  const request = start('responses');
  const chunk = Buffer.alloc(MIB, ' ');
  for (let sent = 0; sent < 129; sent++) request.write(chunk);
  expect(await answerTo(request)).toMatchObject({
    status: 413,
    error: { message: expect.stringContaining('128 MiB as sent') },
  });
});

it.each([
  ['zstd', () => zstdSpaces(4096 * MIB)],
  ['gzip', () => Buffer.concat(Array(4096).fill(gzipSync(Buffer.alloc(MIB))))],
])('refuses a %s body that would decompress to gigabytes', async (encoding, bomb) => {
  const answer = await answerTo(start('responses', { 'content-encoding': encoding }).end(bomb()));
  expect(answer).toMatchObject({
    status: 413,
    error: { message: expect.stringContaining('once decompressed') },
  });
  expect(stack.provider.requests).toEqual([]);
});

it('refuses JSON that is nested too deep', async () => {
  const answer = await answerTo(start('gemini').end(`{"contents":${'['.repeat(5 * MIB)}`));
  expect(answer).toMatchObject({
    status: 400,
    error: { code: 400, status: 'INVALID_ARGUMENT', message: expect.stringContaining('512 levels') },
  });
});

it('relays, unread, a body of more values than it will map', async () => {
  stack.provider.answerNext({ status: 400, body: { from: 'provider' } });
  const answer = await answerTo(start('chat').end(`{"model":"m","messages":[${'{},'.repeat(3 * MIB)}{}]}`));
  expect(answer).toEqual({ status: 400, from: 'provider' });
});

it('counts values over all the fields of a body', async () => {
  stack.provider.answerNext({ status: 400, body: { from: 'provider' } });
  const fields = Array.from({ length: 8 }, (_, index) => `"f${index}":[${'0,'.repeat(990_000)}0]`);
  expect(await answerTo(start('chat').end(`{${fields.join()}}`))).toEqual({ status: 400, from: 'provider' });
});

it('turns a stranger away before it parses a large body on its own routes', async () => {
  const headers = {
    origin: 'https://example.com',
    'content-type': 'application/json',
    'content-length': 15 * MIB,
  };
  const request = httpRequest(`${stack.url}/jev/originals`, { method: 'POST', headers }).on(
    'error',
    () => {},
  );
  request.write('[');
  expect(await answerTo(request)).toMatchObject({ status: 403 });
});

it.each([
  ['open requests', 2001, 10],
  ['bytes in open requests', 9, 128 * MIB],
])('asks clients to retry past its limit of %s', async (_, count, length) => {
  const requests = Array.from({ length: count }, () => start('messages', { 'content-length': length }));
  for (const request of requests) request.write('{');
  const answer = await Promise.any(requests.map(answerTo));
  await Promise.all(
    requests.map(
      (request) => request.closed || new Promise((resolve) => request.destroy().once('close', resolve)),
    ),
  );
  expect(answer).toMatchObject({ status: 503, error: { type: 'overloaded_error' } });
  await waitFor('room', async () => (await stack.agent('messages').say('Go').step()).status === 200);
});
