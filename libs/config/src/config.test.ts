import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from '@jest/globals';
import * as fc from 'fast-check';
import { loadSettings, readYamlFile, SETTING_GROUPS, SETTINGS, UserError, YamlFile } from './index.ts';
import { readPlainLines } from './load.ts';

const config = mkdtempSync(join(tmpdir(), 'jev-config-'));
const path = join(config, 'config.yaml');
afterAll(() => rmSync(config, { recursive: true }));

function load(content, env = {}, flags = {}) {
  writeFileSync(path, content);
  return loadSettings({ config, ...flags }, env);
}

function faultOf(action) {
  try {
    action();
  } catch (error) {
    expect(error).toBeInstanceOf(UserError);
    expect(error.message).not.toContain('\n');
    return error.message;
  }
  throw new Error('It was accepted');
}

describe('settings', () => {
  it('takes flags over variables over the file over the default', () => {
    expect(load('port: 1', { JEV_PORT: '2' }, { port: '3' }).port).toBe(3);
    expect(load('port: 1', { JEV_PORT: '2' }).port).toBe(2);
    expect(load('port: 1', { JEV_PORT: ' ' }).port).toBe(1);
    expect(load('port:\nhost: ~').port).toBe(8787);
  });

  it('names a bad setting, where it came from and what it accepts', () => {
    const accepts = 'must be a whole number from 0 to 65535, not "8o"';
    expect(faultOf(() => load('', {}, { port: '8o' }))).toBe(`--port ${accepts}`);
    expect(faultOf(() => load('', { JEV_PORT: '8o' }))).toBe(`JEV_PORT ${accepts}`);
    expect(faultOf(() => load('port: 8o'))).toBe(`port in ${path} ${accepts}`);
  });

  it.each([
    ['a BOM', '\ufeffport: 9\nrouting: off\n'],
    ['CRLF', '# note\r\n\r\nport: 9\r\nrouting: off\r\n'],
    ['UTF-16', Buffer.from('\ufeffport: 9\r\nrouting: off\r\n', 'utf16le')],
    ['other letter case', 'PORT: 9\nRouting: OFF'],
    ['quotes and comments', `port: "9" # mine\nrouting: 'off'`],
    ['flow style', '{ Port: 9, routing: off }'],
  ])('reads a file with %s', (_, content) => {
    expect(load(content)).toMatchObject({ port: 9, routing: 'off' });
  });

  it('keeps a key that looks like a number as it was typed', () => {
    expect(load('---\nkey: 00123e4').key).toBe('00123e4');
  });

  it('reads a list as its items, and refuses nesting with its line', () => {
    expect(load('key:\n  - a\n  - b').key).toBe('a,b');
    expect(faultOf(() => load('port: 1\nhost:\n  name: x'))).toMatch(/yaml:2: host cannot hold nested/);
    expect(faultOf(() => load('- port'))).toMatch(/yaml:1: expected "name: value"/);
  });

  it('refuses an unknown or a repeated name', () => {
    expect(faultOf(() => load('prot: 1'))).toContain('there is no setting "prot"');
    expect(faultOf(() => load('JEV_PORT: 1'))).toContain('write "port: value"');
    expect(faultOf(() => load('port: 1\nPort: 2'))).toMatch(/yaml:2: .*unique/);
  });

  it('expands ~ in the home folder', () => {
    expect(load('home: ~/state').home).toBe(join(homedir(), 'state'));
  });

  it('never echoes a secret from a faulty file', () => {
    const noise = fc.string({ unit: fc.constantFrom(...'*&!|>%@`"\'[]{}:,?\\#- \t\n'), maxLength: 3 });
    const property = fc.property(noise, noise, (before, after) => {
      try {
        load(`port: 1\nredis_url: ${before.replaceAll('\n', '')}hunter2${after}\n`);
      } catch (error) {
        expect(error).toBeInstanceOf(UserError);
        expect(error.message).not.toContain('hunter2');
      }
    });
    fc.assert(property, { seed: 1, numRuns: 1500 });
    expect(faultOf(() => load('key:hunter2: x'))).not.toContain('hunter2');
    expect(faultOf(() => load('gateway_url: ftp://me:hunter2@host'))).not.toContain('hunter2');
  });

  it('reads plain lines just as the YAML parser does', () => {
    const value = fc.string({ unit: fc.constantFrom(...'a1~/:@,-. #"\'\\', 'null'), maxLength: 5 });
    const property = fc.property(value, (given) => {
      const text = `Some-Name: ${given}`;
      const plain = readPlainLines(text);
      if (plain) expect(plain).toEqual(new YamlFile('', text, { foldsKeys: true, keepsText: true }).value);
    });
    fc.assert(property, { seed: 1, numRuns: 3000 });
    expect(readPlainLines('a: http://b:1/c # d')).toEqual({ a: 'http://b:1/c' });
  });

  it('puts every setting in one group', () => {
    expect(Object.values(SETTING_GROUPS).flatMap(Object.keys)).toEqual(Object.keys(SETTINGS));
  });
});

describe('a YAML file', () => {
  it('is undefined when it does not exist', () => {
    expect(readYamlFile(join(config, 'none.yaml'))).toBeUndefined();
  });

  it('gives the line of a key, of an item, and of the nearest thing to a missing key', () => {
    const file = new YamlFile('f', 'a: 1\nb:\n  - x: 1\n    y: 2\n  - x: 3\n');
    const places = [['b'], ['b', 0, 'y'], ['b', 1], ['b', 1, 'y']].map((at) => file.placeOf(at));
    expect(places).toEqual(['f:2', 'f:4', 'f:5', 'f:5']);
  });

  it('is refused in a legacy encoding, which would be misread', () => {
    writeFileSync(path, Buffer.from('a: caf\xe9', 'latin1'));
    expect(faultOf(() => readYamlFile(path))).toContain('is not UTF-8');
  });
});
