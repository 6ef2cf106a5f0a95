import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from '@jest/globals';
import { NO_USAGE } from '@jev/conversation';
import { dollarsFor, loadModelTable, ModelTable } from './index.ts';

const models = new ModelTable();

describe('the model table', () => {
  it.each([
    ['claude-haiku-4-5-20251001', 'claude-haiku-4-5'],
    ['us.anthropic.claude-opus-4-5-20251101-v1:0', 'claude-opus-4-5'],
    ['claude-opus-4-5@20251101', 'claude-opus-4-5'],
    ['anthropic/Claude-Opus-5.6', 'claude-opus-5-6'],
    ['claude-opus-5-6[1m]', 'claude-opus-5-6'],
    ['gpt-4o-2024-08-06', 'gpt-4o'],
    ['models/gemini-3.1-pro-preview', 'gemini-3.1-pro'],
    ['gpt-5.4-mini', 'gpt-5.4-mini'],
  ])('knows %s as %s', (name, label) => {
    expect(models.lookup(name)).toMatchObject({ label, isKnown: true });
  });

  it('widens the window for a [1m] suffix', () => {
    expect(models.lookup('claude-sonnet-4-5').window).toBe(200_000);
    expect(models.lookup('claude-sonnet-4-5[1m]').window).toBe(1_000_000);
  });

  it.each(['claude-opus-5-9', 'gpt-5.5-pro', 'constructor', ''])(
    'flags %j, and does not price it as free',
    (name) => {
      const spec = models.lookup(name);
      expect(spec).toMatchObject({ label: 'other', isKnown: false, acceptsForcing: false });
      expect(dollarsFor({ ...NO_USAGE, input: 1000 }, spec)).toBeGreaterThan(0);
    },
  );

  it('assumes that an unknown Claude binds its thinking', () => {
    expect(models.lookup('claude-opus-7').bindsThinking).toBe(true);
  });
});

describe('dollarsFor', () => {
  it('prices 3 input, 12,304 cache-write and 550 output tokens once each, and 1-hour writes at their own rate', () => {
    const opus = models.lookup('claude-opus-5-6');
    const usage = { ...NO_USAGE, input: 3, output: 550 };
    expect(dollarsFor({ ...usage, cacheWrite: 12_304 }, opus)).toBeCloseTo(0.072532, 9);
    expect(dollarsFor({ ...usage, cacheWriteLong: 12_304 }, opus)).toBeCloseTo(0.109444, 9);
  });

  it('bills the whole request at the higher rate past a price step', () => {
    const astra = models.lookup('gpt-6.3-astra');
    expect(dollarsFor({ ...NO_USAGE, cacheRead: 272_000, output: 1000 }, astra)).toBeCloseTo(0.1488, 9);
    expect(dollarsFor({ ...NO_USAGE, cacheRead: 300_000, output: 1000 }, astra)).toBeCloseTo(0.3, 9);
  });
});

describe('models.yaml', () => {
  const directory = mkdtempSync(join(tmpdir(), 'jev-models-'));
  afterAll(() => rmSync(directory, { recursive: true }));
  const load = (text) => {
    writeFileSync(join(directory, 'models.yaml'), text);
    return loadModelTable(directory);
  };

  it('changes a built-in model, and cache prices follow the input price', () => {
    expect(load('claude-opus-5-6:\n  input: "2"\n').lookup('claude-opus-5-6-20261201')).toMatchObject({
      prices: { input: 2, cacheRead: 0.1, cacheWrite: 2.5, cacheWriteLong: 4, output: 20 },
      bindsThinking: true,
    });
  });

  it('adds models, however the file was saved', () => {
    const table = load(
      '\uFEFFHouse:\r\n  Like: gpt-6.2-sol\r\n  Cache-Read: 0\r\n  small: yes\r\n\r\nm: {input: 0, output: 0}',
    );
    expect(table.lookup('house')).toMatchObject({ label: 'house', prices: { cacheRead: 0 }, isSmall: true });
    expect(table.lookup('m')).toMatchObject({ isKnown: true, prices: { input: 0, cacheWrite: 0 } });
  });

  it.each([
    ['m: {input: 1}', /:1: m is a new model, so it needs "like", or both/],
    ['m: {like: gpt-9}', /:1: like: "gpt-9" is not a built-in model/],
    ['gpt-5: {input: $3}', /:1: input: must be a number of dollars/],
    ['gpt-5: {imput: 3}', /unknown key "imput"/],
    ['- gpt-5', /must hold a block/],
    ['gpt-5: {input: 1', /models\.yaml:1: /],
  ])('names what is wrong with %s', (text, message) => {
    expect(() => load(text)).toThrow(message);
  });
});
