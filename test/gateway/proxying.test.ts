import { once } from 'node:events';
import { createServer, request as httpRequest } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { gunzipSync, gzipSync } from 'node:zlib';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from '@jest/globals';
import { WIRE_FORMATS } from '@jev/conversation';
import { startJev, upstreamsAt } from '../support/jev-process.ts';
import { prefers, startMockJev } from '../support/mock-jev.ts';
import { errorAnswer } from '../support/mock-provider/index.ts';
import { listenOnLoopback } from '../support/ports.ts';
import { startStack } from '../support/stack.ts';
import { waitFor } from '../support/wait.ts';
import { zstd } from './zstd.ts';

let stack, jev;
beforeAll(async () => {
  jev = await startMockJev();
  stack = await startStack({ jev, env: { ...jev.env, JEV_COMPACTION: 'off' } });
});
beforeEach(() => {
  stack.provider.reset();
  jev.reset();
});
afterAll(() => Promise.all([stack.close(), jev.close()]));

let prompts = 0;
const requestOf = (format, options?) => stack.agent(format, options).say(`Task ${prompts++}`).request();
const lastRequest = () => stack.provider.requests.at(-1);
const SSE = { 'content-type': 'text/event-stream' };

/** Unlike fetch, this adds no header and decodes nothing. */
async function open({ path, headers, body = undefined, method = 'POST' }, url = stack.url) {
  const [response] = await once(httpRequest(url, { path, method, headers }).end(body), 'response');
  return response;
}

async function send(request, url?) {
  const response = await open(request, url);
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

describe('a request', () => {
  it.each(WIRE_FORMATS)(
    'with odd spacing and escapes and nothing to edit goes byte for byte (%s)',
    async (format) => {
      const request = requestOf(format);
      const body = Buffer.from(
        ` ${JSON.stringify(JSON.parse(request.body), null, '\t').replace('Task', '\\u0054ask')}\r\n`,
      );
      expect((await send({ ...request, body })).status).toBe(200);
      expect(lastRequest().bytes).toEqual(body);
    },
  );

  it.each(['/v1/messages?beta=true', '/v1/messages/count_tokens?beta=true'])(
    'keeps a subscription token and betas as sent on %s',
    async (path) => {
      const {
        headers: { 'x-api-key': _, ...headers },
        body,
      } = requestOf('messages');
      const login = {
        authorization: 'Bearer sk-ant-oat01-dummy',
        'anthropic-beta': 'oauth-2025-04-20,other',
      };
      await send({ path, body, headers: { ...headers, ...login, 'x-jev-key': 'ours' } });
      expect(lastRequest()).toMatchObject({ path, headers: login });
      expect(Object.keys(lastRequest().headers).filter((name) => /^x-(api-key|jev)/.test(name))).toEqual([]);
    },
  );

  it('keeps the billing block first and system messages in place when it is edited', async () => {
    jev.script = prefers({ tool: 'Grep' });
    const agent = stack.agent('messages').say('Why does it crash?');
    agent.history.push({ role: 'system', content: 'Skills' });
    const { headers, sent } = await agent.step();
    const [before, after] = [JSON.parse(sent), lastRequest().body];
    expect(headers['x-jev-gateway-mode']).toBe('hint');
    expect(after).toEqual({
      ...before,
      messages: [expect.objectContaining({ role: 'user' }), before.messages[1]],
    });
    expect(after.system[0].text).toMatch(/^x-anthropic-billing-header:/);
    expect(stack.provider.refusals).toEqual([]);
  });

  describe.each([
    ['zstd', zstd],
    ['gzip', gzipSync],
  ])('in %s', (encoding, compress) => {
    const compressed = () => {
      const { path, headers, body } = requestOf('responses', { model: 'gpt-5.5' });
      return { path, headers: { ...headers, 'content-encoding': encoding }, body: compress(body) };
    };

    it('is read, and goes as it came when unedited', async () => {
      const request = compressed();
      await send(request);
      expect(jev.requests).toHaveLength(1);
      expect(lastRequest()).toMatchObject({ bytes: request.body, headers: { 'content-encoding': encoding } });
    });

    it('goes with true encoding and length headers when edited', async () => {
      jev.script = prefers({ tool: ({ questions }) => Object.keys(questions.tool.criteria)[0] });
      expect((await send(compressed())).headers['x-jev-gateway-mode']).toBe('forced');
      const { headers, bytes } = lastRequest();
      expect([headers['content-encoding'], headers['content-length']]).toEqual([
        undefined,
        `${bytes.length}`,
      ]);
      expect(stack.provider.refusals).toEqual([]);
    });

    it('is left to the provider when it is corrupt', async () => {
      stack.provider.answerNext({ status: 400, body: 'corrupt' });
      const request = compressed();
      expect(await send({ ...request, body: request.body.subarray(0, 40) })).toMatchObject({
        status: 400,
        body: Buffer.from('corrupt'),
      });
    });
  });

  it.each(['{"model":"m","messages":[null]}', '{"model":"m","messages":{}}', '{"model":', '[]', ''])(
    'of the wrong shape, %s, is forwarded',
    async (body) => {
      stack.provider.answerNext({ status: 400, body: 'theirs' });
      const reply = await send({ ...requestOf('messages'), body });
      expect([reply.status, `${reply.body}`, `${lastRequest().bytes}`]).toEqual([400, 'theirs', body]);
      expect(reply.headers['x-jev-gateway-reason']).toBe('not_understood');
    },
  );

  it('for a WebSocket is answered 426', async () => {
    const headers = { authorization: 'Bearer dummy', connection: 'Upgrade', upgrade: 'websocket' };
    expect((await send({ method: 'GET', path: '/v1/responses', headers })).status).toBe(426);
    expect(stack.provider.requests).toEqual([]);
  });

  it.each([
    ['GET', '/v1/models?limit=2', { 'x-api-key': 'dummy' }, undefined],
    ['HEAD', '/api/hello', {}, undefined],
    [
      'POST',
      '/v1/files',
      { authorization: 'Bearer dummy', 'content-type': 'multipart/form-data; boundary=x' },
      '--x\r\n',
    ],
    ['DELETE', '/v1beta/cachedContents/a%20b', { 'x-goog-api-key': 'dummy' }, undefined],
  ])('on another provider path, %s %s, is relayed', async (method, path, headers, body) => {
    stack.provider.answerNext({ status: 201, headers: { 'request-id': 'r1' } });
    expect(await send({ method, path, headers, body })).toMatchObject({
      status: 201,
      headers: { 'request-id': 'r1' },
    });
    expect(lastRequest()).toMatchObject({ method, path, headers, bytes: Buffer.from(body ?? '') });
  });

  it('with a Google login goes to Google, whatever its path', async () => {
    const gateway = await startJev(['serve'], { JEV_GEMINI_URL: `${stack.provider.url}/google?version=2` });
    await send(
      { path: '/v1internal:generateContent?alt=sse', headers: { authorization: 'Bearer ya29.dummy' } },
      gateway.url,
    ).finally(() => gateway.stop());
    expect(lastRequest().path).toBe('/google/v1internal:generateContent?alt=sse&version=2');
  });

  it.each(['/favicon.ico', '/jev/unknown'])("for %s, which is no provider's, stays here", async (path) => {
    expect((await send({ method: 'GET', path, headers: {} })).status).toBe(404);
    expect(stack.provider.requests).toEqual([]);
  });
});

describe('a reply', () => {
  it.each([200, 500])(
    'that is gzipped agrees with its content-encoding at the client (%i)',
    async (status) => {
      const text = 'event: ping\ndata: {"type":"ping"}\n\n';
      stack.provider.answerNext({
        status,
        headers: { ...SSE, 'content-encoding': 'gzip' },
        body: gzipSync(text),
      });
      const { headers, body } = await send(requestOf('messages'));
      expect(`${headers['content-encoding'] ? gunzipSync(body) : body}`).toBe(text);
    },
  );

  it('of 429 to a stream request keeps its status, body and headers', async () => {
    const answer = errorAnswer('messages', 429, 'Slow down', { 'retry-after': '7' });
    stack.provider.answerNext(answer);
    const { status, headers, body } = await send(requestOf('messages'));
    expect([status, headers['retry-after'], JSON.parse(body)]).toEqual([429, '7', answer.body]);
    expect(stack.provider.requests).toHaveLength(1);
  });

  it('with an error event after a 200 is relayed, and logged as a failure', async () => {
    const body = 'event: error\ndata: {"type":"error","error":{"type":"overloaded_error"}}\n\n';
    stack.provider.answerNext({ status: 200, headers: SSE, body });
    expect(`${(await send(requestOf('messages'))).body}`).toBe(body);
    await waitFor('the log', () => /failed.*overloaded_error/.test(stack.gateway.output()));
    expect(
      await stack.gateway.metric('jev_requests_total', { format: 'messages', outcome: 'stream_error' }),
    ).toBe(1);
  });

  it('gives its headers before a silence, and each event as it comes', async () => {
    let upstream;
    stack.provider.answerNext((response) => (upstream = response.writeHead(200, SSE)).flushHeaders());
    const response = await open(requestOf('messages'));
    for (const event of ['event: ping\ndata: {}\n\n', ': half a li']) {
      upstream.write(event);
      expect(`${await once(response, 'data')}`).toBe(event);
    }
    upstream.end();
    await once(response, 'end');
  });

  it('that breaks off does not end as if it were whole', async () => {
    stack.provider.answerNext((response) =>
      response.writeHead(200, SSE).write('data: {}\n\n', () => response.destroy()),
    );
    await expect(send(requestOf('responses'))).rejects.toThrow('aborted');
  });

  it('is taken from the provider no faster than the client reads it', async () => {
    let sentMegabytes = 0;
    stack.provider.answerNext(async (response) => {
      for (response.writeHead(200, SSE); sentMegabytes < 200; sentMegabytes++) {
        if (!response.write(`: ${'x'.repeat(2 ** 20)}\n\n`)) await once(response, 'drain');
      }
    });
    const response = await open(requestOf('messages'));
    for (let before = -1; before < sentMegabytes; await sleep(300)) before = sentMegabytes;
    response.destroy();
    expect(sentMegabytes).toBeLessThan(50);
  });

  it.each(['before', 'after'])('is aborted upstream when the client leaves %s its headers', async (when) => {
    stack.provider.answerNext((response) => when === 'after' && response.writeHead(200, SSE).flushHeaders());
    const { path, headers, body } = requestOf('messages');
    const request = httpRequest(stack.url, { path, method: 'POST', headers })
      .on('error', () => {})
      .end(body);
    await (when === 'after' ? once(request, 'response') : waitFor('the request', () => lastRequest()));
    request.destroy();
    await waitFor('the abort', () => lastRequest().wasAborted);
    expect(stack.provider.requests).toHaveLength(1);
  });

  it('without a content type is still metered and priced', async () => {
    const usage = {
      input_tokens: 1000,
      input_tokens_details: { cached_tokens: 600, cache_write_tokens: 300 },
      output_tokens: 50,
    };
    stack.provider.answerNext((response) =>
      response.end(`data: ${JSON.stringify({ type: 'response.completed', response: { usage } })}\n\n`),
    );
    await send(requestOf('responses', { model: 'gpt-6.2-sol' }));
    const labels = { model: 'gpt-6.2-sol' };
    const tokens = await Promise.all(
      ['input', 'cache_read', 'cache_write', 'output'].map((kind) =>
        stack.gateway.metric('jev_tokens_total', { ...labels, kind }),
      ),
    );
    expect(tokens).toEqual([100, 600, 300, 50]);
    expect(await stack.gateway.metric('jev_cost_dollars_total', labels)).toBeCloseTo(
      (100 * 2 + 600 * 0.1 + 300 * 2.5 + 50 * 10) / 1e6,
      9,
    );
  });
});

it("answers 502 in the provider's shape when the provider cannot be reached", async () => {
  const gateway = await startJev(['serve']);
  const { status, body } = await send(requestOf('messages'), gateway.url).finally(() => gateway.stop());
  expect([status, JSON.parse(body)]).toEqual([
    502,
    { type: 'error', error: { type: 'api_error', message: expect.stringContaining('ECONNREFUSED') } },
  ]);
});

it('keeps a body whole for a provider that answers before it has read it', async () => {
  const uploads = [];
  const provider = createServer((request, response) => {
    response.writeHead(200, SSE).flushHeaders();
    if (uploads.push(request) > 1) request.resume().on('end', () => response.end());
  });
  const gateway = await startJev(
    ['serve'],
    upstreamsAt(`http://127.0.0.1:${await listenOnLoopback(provider)}`),
  );
  try {
    const [first, other] = ['a', 'b'].map((letter) =>
      stack.agent('messages').say(letter.repeat(20_000_000)).say('Go on'),
    );
    const { body } = first.request();
    (await open(first.request(), gateway.url)).on('error', () => {});
    await send(first.say('And then?').request(), gateway.url);
    await send(other.request(), gateway.url);
    expect((await buffer(uploads[0])).equals(body)).toBe(true);
  } finally {
    provider.close().closeAllConnections();
    await gateway.stop('SIGKILL');
  }
});
