import { afterEach, expect, it } from '@jest/globals';
import { loadSettings } from '@jev/config';
import { removeFolder, temporaryFolder } from '../../../test/support/jev-process.ts';
import { sleep } from '../../../test/support/wait.ts';
import { listen, openRuntime } from './index.ts';

const cleanUps = [];
afterEach(async () => {
  while (cleanUps.length) await cleanUps.pop()();
});

async function start(env = {}) {
  const home = temporaryFolder();
  const settings = loadSettings(
    { config: home },
    { JEV_HOME: home, JEV_PORT: '0', JEV_LOG_LEVEL: 'silent', ...env },
  );
  const runtime = await openRuntime(settings, 'gateway');
  cleanUps.push(() => runtime.close().then(() => removeFolder(home)));
  const streams = [];
  const configure = (app) =>
    void app
      .getHttpAdapter()
      .getInstance()
      .get('/stream', (_request, reply) => {
        reply.hijack().raw.write('first ');
        streams.push(reply.raw);
      });
  const server = await listen(class Empty {}, runtime, { configure });
  cleanUps.push(server.close);
  return { ...server, runtime, streams };
}

it('listens on loopback by default, and its health says only ok', async () => {
  const { url } = await start();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(await (await fetch(`${url}/health`)).json()).toEqual({ status: 'ok' });
});

it("serves the ledger's size", async () => {
  const { url, runtime } = await start();
  await runtime.ledger.putTexts({ owner: 'ada', root: 'r' }, [{ id: 't', text: 'four' }]);
  const lines = (await (await fetch(`${url}/metrics`)).text()).split('\n');
  expect(lines).toEqual(
    expect.arrayContaining(['jev_ledger_up 1', 'jev_ledger_threads 1', 'jev_ledger_bytes 6']),
  );
});

it('starts and serves metrics while Redis is down', async () => {
  const { url } = await start({ JEV_REDIS_URL: 'redis://127.0.0.1:1' });
  expect(await (await fetch(`${url}/metrics`)).text()).toContain('jev_ledger_up 0');
});

it('names a port that is taken', async () => {
  const { port } = new URL((await start()).url);
  await expect(start({ JEV_PORT: port })).rejects.toMatchObject({
    exitCode: 1,
    message: expect.stringContaining(`port ${port} on 127.0.0.1 is taken`),
  });
});

it('lets an open stream finish when it closes, and takes no new request', async () => {
  const { url, close, streams } = await start();
  const body = (await fetch(`${url}/stream`)).text();
  const closed = close();
  await expect(fetch(`${url}/health`)).rejects.toThrow();
  await sleep(100);
  streams[0].end('last');
  expect(await body).toBe('first last');
  await closed;
});

it('cuts a stream that outlasts JEV_DRAIN_SECONDS', async () => {
  const { url, close } = await start({ JEV_DRAIN_SECONDS: '0' });
  const body = (await fetch(`${url}/stream`)).text().catch(() => 'cut');
  await close();
  expect(await body).toBe('cut');
});
