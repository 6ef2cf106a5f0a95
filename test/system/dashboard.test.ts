import { afterAll, afterEach, beforeAll, expect, it } from '@jest/globals';
import { seedLedger } from '@jev/insights/traffic';
import { launchChromium } from '../browser/chromium.ts';
import { removeFolder, temporaryFolder } from '../support/jev-process.ts';
import { describeWithProgram } from '../support/programs.ts';
import { startStack } from '../support/stack.ts';
import { waitFor } from '../support/wait.ts';

const MARKUP = '<img src=x onerror=alert(1)><b id=forged>';

describeWithProgram('chromium', 'the dashboard', () => {
  const home = temporaryFolder();
  let browser, stack, page, faults, addresses;

  beforeAll(async () => {
    await seedLedger(home, { members: ['admin', 'ada'], conversations: 200, days: 28, share: 0.2 });
    const JEV_KEYS = ['admin', 'ada', 'eve', 'new'].map((name) => `${name}:${name}-key`).join();
    stack = await startStack({
      env: { JEV_HOME: home, JEV_KEYS, JEV_HOLDOUT: '20%', JEV_TIME_SCALE: '0.01' },
    });
    await waitFor('a stop', () => stack.gateway.output().includes('so it is stopped'));
    browser = await launchChromium();
  });
  afterAll(async () => {
    await Promise.all([browser?.close(), stack?.close()]);
    removeFolder(home);
  });

  async function open(key, options = {}, url = stack.url) {
    page = await browser.newPage(options);
    [faults, addresses] = [[], []];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on(
      'console',
      (message) => /Failed to load resource/.test(message.text()) || faults.push(message.text()),
    );
    page.on('request', (request) => addresses.push(request.url()));
    await page.goto(`${url}/dashboard`);
    if (key) await signIn(key);
  }
  const signIn = (key) =>
    page
      .getByLabel('Key')
      .fill(key)
      .then(() => page.keyboard.press('Enter'));
  const textOf = (selector) => page.locator(selector).first().innerText();
  const button = (group, name) =>
    page.getByRole('group', { name: group }).getByRole('button', { name, exact: true });
  const pressed = (group, name) => button(group, name).and(page.locator('[aria-pressed=true]')).waitFor();

  afterEach(async () => {
    await page.close();
    expect(faults).toEqual([]);
    expect(
      addresses.filter((address) => !address.startsWith('http://127.0.0.1:') || /-key/.test(address)),
    ).toEqual([]);
  });

  it('asks for a key, turns a wrong one away, and remembers the right one until signing out', async () => {
    await open('wrong-key');
    await page.getByText('does not accept that key').waitFor();
    await signIn(' ada-key ');
    await page.locator('.tile').first().waitFor();
    await page.reload();
    await page.getByText('ada · your figures').waitFor();
    await page.getByText('Sign out').click();
    await page.getByLabel('Key').waitFor();
    expect(await page.locator('.tile').count()).toBe(0);
  });

  it.each([
    ['light', 'rgb(245, 246, 248)'],
    ['dark', 'rgb(15, 17, 21)'],
  ])('draws every part in %s', async (colorScheme, background) => {
    await open('admin-key', { colorScheme });
    expect(await textOf('.tile')).toMatch(/^Net saving\s+\$[\d,.]+/);
    expect(await textOf('#tiles')).toMatch(/\d+ ms median/);
    expect(await textOf('#holdout')).toMatch(/gpt-5\.5, feature[^]*costs more/);
    expect(await textOf('#stops')).toMatch(/^Steering is stopped for gpt-5\.5, feature[^\n]*$/);
    expect(await textOf('#members')).toContain('ada');
    expect(await textOf('#decisions')).toContain('Jev was sure enough');
    expect(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe(background);
    const painted = await page
      .locator('canvas')
      .evaluateAll((canvases) =>
        canvases.map(
          (canvas) =>
            canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.filter(Boolean)
              .length > 50_000,
        ),
      );
    expect(painted).toEqual([true, true]);
  });

  it('changes the period and the conversation, and fits a phone', async () => {
    await open('ada-key', { viewport: { width: 390, height: 800 } });
    const [month, first] = [await textOf('#tiles'), await textOf('#conversations .u-legend')];
    await page.locator('.list button').nth(3).click();
    expect(await textOf('#conversations .u-legend')).not.toBe(first);
    await button('Period', '24 h').click();
    await pressed('Period', '24 h');
    expect(await textOf('#tiles')).not.toBe(month);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });

  it("lets an admin switch routing off, which a member's requests and page then show", async () => {
    await open('admin-key');
    await button('Routing', 'off').click();
    await pressed('Routing', 'off');
    const [step] = await stack.agent('messages', { headers: { 'x-jev-key': 'ada-key' } }).ask('Hello');
    expect(step.headers['x-jev-gateway-reason']).toBe('routing_off');

    await page.getByText('Sign out').click();
    await signIn('ada-key');
    await page.locator('#decisions').getByText('Routing is off').waitFor();
    expect(await button('Routing', 'auto').isDisabled()).toBe(true);
    expect(await page.locator('#members').isVisible()).toBe(false);
  });

  it('starts empty, fills by itself, and shows names as text and no prompt', async () => {
    await open('eve-key');
    await page.getByText('No requests in this period').waitFor();
    const headers = { 'x-jev-key': 'eve-key', 'x-jev-repository': MARKUP };
    await stack.agent('chat', { model: MARKUP, session: MARKUP, headers }).ask(`zebra ${MARKUP}`);
    await page.locator('#decisions').getByText(MARKUP).waitFor();
    expect(await page.locator('main img, #forged').count()).toBe(0);
    expect(await page.content()).not.toContain('zebra');
    expect(await textOf('#tiles')).toContain('Stand-in prices');
  });

  it('needs no key on a local gateway, labels subscription dollars, and says when the gateway is gone', async () => {
    const local = await startStack();
    try {
      await local.agent('responses', { headers: { 'chatgpt-account-id': 'account' } }).ask('Hello');
      await open(undefined, {}, local.url);
      await page.getByText('Provider cost, API-equivalent').waitFor();
      expect(await textOf('#holdout')).toContain('Set JEV_HOLDOUT');
    } finally {
      await local.close();
    }
    await page.getByText('The gateway is not answering').waitFor();
  });
});
