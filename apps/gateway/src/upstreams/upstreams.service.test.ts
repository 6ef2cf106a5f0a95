import 'reflect-metadata';
import { afterAll, expect, it } from '@jest/globals';
import { loadSettings } from '@jev/config';
import { CHATGPT_URL, HomeSecret, ticketPath, VENDOR_URLS } from '@jev/launcher/gateway';
import { removeFolder, temporaryFolder } from '../../../../test/support/jev-process.ts';
import { UpstreamsService } from './upstreams.service.ts';

const home = temporaryFolder();
afterAll(() => removeFolder(home));

const CORP = 'https://corp.example/v1';
const upstreamsWith = (env) =>
  new UpstreamsService(loadSettings({ config: home }, { JEV_HOME: home, ...env }));

it("chooses OpenAI's address by login, unless JEV_OPENAI_URL is set", () => {
  const byLogin = (upstreams) =>
    [false, true].map((isSubscription) => upstreams.defaultFor('openai', isSubscription));
  expect(byLogin(upstreamsWith({}))).toEqual([VENDOR_URLS.openai, CHATGPT_URL]);
  expect(byLogin(upstreamsWith({ JEV_OPENAI_URL: CORP }))).toEqual([CORP, CORP]);
});

it("sends a launch that named no upstream to the vendor, not to the gateway's own", () => {
  const ticket = ticketPath({ vendor: 'openai', repository: 'shop' }, HomeSecret.readOrCreate(home));
  const resolve = (headers) =>
    upstreamsWith({ JEV_OPENAI_URL: CORP }).resolve(`${ticket}/v1/models?a=1`, headers);
  expect(resolve({})).toEqual({
    path: '/v1/models?a=1',
    vendor: 'openai',
    baseUrl: VENDOR_URLS.openai,
    repository: 'shop',
  });
  expect(resolve({ 'chatgpt-account-id': 'account' }).baseUrl).toBe(CHATGPT_URL);
});
