import { afterEach, describe, expect, it, jest } from '@jest/globals';
import { loadSettings } from '@jev/config';
import { listen, openRuntime } from '@jev/service';
import { removeFolder, temporaryFolder } from '../../../../test/support/jev-process.ts';
import { Exchanges, RecentOriginals } from '../ports/index.ts';
import { TeamModule } from '../team/team.module.ts';
import { RecallModule } from './recall.module.ts';

const ID = 'rAAAAAAAAAAAAAAAAAAAAAA';
const ORIGINAL = ' first\r\nsecond 🙂\n\nlast\n';

const cleanUps = [];
afterEach(async () => {
  while (cleanUps.length) await cleanUps.pop()();
});

async function start(recent = {}) {
  const home = temporaryFolder();
  cleanUps.push(() => removeFolder(home));
  const env = { JEV_HOME: home, JEV_PORT: '0', JEV_LOG_LEVEL: 'silent', JEV_KEYS: 'ada:ada-key,bo:bo-key' };
  const runtime = await openRuntime(loadSettings({ config: home }, env), 'gateway');
  cleanUps.push(runtime.close);
  const providers = [
    Exchanges,
    { provide: RecentOriginals, useValue: { find: (owner, id) => recent[owner]?.[id] } },
  ];
  const root = {
    module: class {},
    global: true,
    imports: [TeamModule, RecallModule],
    providers,
    exports: providers,
  };
  const server = await listen(root, runtime);
  cleanUps.push(server.close);

  const send = (path, member, body, headers = {}) =>
    fetch(server.url + path, {
      method: body ? 'POST' : 'GET',
      headers: {
        'x-jev-key': `${member}-key`,
        'content-type': 'application/json',
        accept: 'application/json, text/event-stream',
        ...headers,
      },
      body: JSON.stringify(body),
    });
  const rpc = async (member, method, params) => {
    const reply = await send('/mcp', member, { jsonrpc: '2.0', id: 1, method, params });
    return JSON.parse(/^data: (.*)$/m.exec(await reply.text())[1]).result;
  };
  return {
    ledger: runtime.ledger,
    send,
    rpc,
    pin: (member, text) => send('/jev/originals', member, { originals: [{ id: ID, text }] }),
    recall: (member, input = {}) =>
      rpc(member, 'tools/call', { name: 'recall', arguments: { id: ID, ...input } }),
  };
}

const texts = ({ content }) => content.map((part) => part.text);

describe('recall over HTTP', () => {
  it('offers one read-only tool that is always loaded', async () => {
    const { rpc } = await start();
    expect((await rpc('ada', 'tools/list')).tools).toMatchObject([
      { name: 'recall', annotations: { readOnlyHint: true }, _meta: { 'anthropic/alwaysLoad': true } },
    ]);
  });

  it('returns an original whole, by lines and by search', async () => {
    const { ledger, recall } = await start();
    await ledger.putTexts({ owner: 'ada', root: 'thread' }, [{ id: ID, text: ORIGINAL }]);
    expect(texts(await recall('ada'))).toEqual([ORIGINAL]);
    expect(texts(await recall('ada', { from_line: 2, to_line: 2 }))).toEqual(['second 🙂\n']);
    expect(texts(await recall('ada', { search: 'LAST' }))).toEqual(['2-second 🙂\n3-\n4:last']);
    expect(texts(await recall('ada', { from_line: 0, to_line: null, search: '', page: 0 }))).toEqual([
      ORIGINAL,
    ]);
  });

  it('gives a large original in pages that join up to it', async () => {
    const { pin, recall } = await start();
    const original = 'a line of output\n'.repeat(3000);
    await pin('ada', original);
    const pages = await Promise.all([1, 2, 3].map(async (page) => texts(await recall('ada', { page }))));
    expect(pages.map(([text]) => text).join('')).toBe(original);
    expect(pages[0][1]).toContain('page=2');
    expect(pages[2][1]).toBe('[Page 3 of 3.]');
    expect(await recall('ada', { page: 4 })).toMatchObject({ isError: true });
  });

  it('gives a huge original whole as JSON, also where its slices cut a character in two', async () => {
    const { pin, send } = await start();
    const original = `"${'🙂'.repeat(150_000)}\n`;
    await pin('ada', original);
    expect((await (await send(`/jev/originals/${ID}`, 'ada')).json()).text === original).toBe(true);
  });

  it("keeps one member's originals from another, also under the same id", async () => {
    const { pin, recall, send } = await start({ ada: { [ID]: 'recent' } });
    await pin('ada', ORIGINAL);
    expect(await recall('bo')).toMatchObject({ isError: true });
    expect(await (await send(`/jev/originals/${ID}`, 'bo')).json()).toEqual({ text: null });
    await pin('bo', 'other');
    expect(texts(await recall('ada'))).toEqual([ORIGINAL]);
  });

  it('refuses a wrong key and a foreign Origin', async () => {
    const { send } = await start();
    const list = { jsonrpc: '2.0', id: 1, method: 'tools/list' };
    expect((await send('/mcp', 'nobody', list)).status).toBe(401);
    expect((await send('/mcp', 'ada', list, { origin: 'https://example.com' })).status).toBe(403);
  });

  it('keeps pinned originals through any sweep', async () => {
    const { ledger, pin, recall } = await start();
    await pin('ada', ORIGINAL);
    await ledger.sweep({ idleMs: 1, maxBytes: 1 }, Date.now() + 1e12);
    expect(texts(await recall('ada'))).toEqual([ORIGINAL]);
  });

  it("falls back on the gateway's recent requests when the ledger is down, and else says that it is", async () => {
    const { ledger, recall } = await start({ ada: { [ID]: ORIGINAL } });
    jest.spyOn(ledger, 'getTexts').mockRejectedValue(new Error('down'));
    expect(texts(await recall('ada'))).toEqual([ORIGINAL]);
    expect(texts(await recall('bo'))).toEqual([expect.stringContaining('cannot be reached')]);
  });

  it('opens no stream, and names what is wrong with a request to pin', async () => {
    const { send } = await start();
    expect((await send('/mcp', 'ada')).status).toBe(405);
    const reply = await send('/jev/originals', 'ada', { originals: [{ id: 'a/b', text: '' }] });
    expect([reply.status, (await reply.json()).error.message]).toEqual([
      400,
      expect.stringContaining('originals.0.id'),
    ]);
  });
});
