import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it, jest } from '@jest/globals';
import { loadRules, loadTeamRules, STARTER_RULES } from './index.ts';

let folder;
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'jev-rules-'))));
afterEach(() => rmSync(folder, { recursive: true }));

const save = (text, name = 'rules.yaml') => writeFileSync(join(folder, name), text);
const load = (text) => (save(text), loadRules(folder));
const rule = (name, score = 60) =>
  `  - { name: ${name}, match: { text: x }, agent: codex, score: ${score} }\n`;

describe('a rules file', () => {
  it('reads the same with a BOM, CRLF or other letter case', () => {
    const clean = load(STARTER_RULES);
    expect(load(`\ufeff${STARTER_RULES.replaceAll('\n', '\r\n')}`)).toEqual(clean);
    expect(
      load(STARTER_RULES.replace(/(name|match|score|rules):|codex|direct/g, (word) => word.toUpperCase())),
    ).toEqual(clean);
  });

  it('keeps a number in a pattern as it was typed', () => {
    const { rules } = load('rules: [{ name: 1, match: { text: [007, true] }, agent: codex, score: 1 }]');
    expect(rules[0].conditions[0].text).toEqual([{ prefixes: ['007'] }, { prefixes: ['true'] }]);
  });

  it.each([
    [
      'match: { text: ["a("] }\n    agent: codex\n    score: 1',
      '4: text: "a(" is not a usable pattern: missing closing )',
    ],
    [
      'match: { text: ["(?=a)"] }\n    agent: codex\n    score: 1',
      '4: text: "(?=a)" is not a usable pattern: look-ahead',
    ],
    [
      'match: { text: ["\\bx"] }\n    agent: codex\n    score: 1',
      '4: text: "\\bx" is not a usable pattern: write \\b in single',
    ],
    ['match: { text: ["\\d"] }', '4: a backslash in double quotes'],
    ['match: { path: [*.py] }', '4: a value that starts with "*" needs quotes'],
    ['match: { text: [] }\n    agent: codex\n    score: 1', '4: text: must list at least 1'],
    [
      'match: { text: x }\n    agent: cursor\n    score: 1',
      '5: agent: must be one of direct, claude-code, codex, not "cursor"',
    ],
    ['match: { text: x }\n    agent: codex\n    score: high', '6: score: must be a number'],
    ['match: { text: x }\n    agent: codex\n    scor: 1', '6: unknown key "scor"'],
    ['match: { text: x }\n    agent: codex', '3: rule "b" needs a score'],
    ['match: { text: x }\n    action: forward\n    score: 1', '3: rule "b" needs an agent'],
    [
      'match: { text: x }\n    action: direct\n    agent: codex\n    score: 1',
      '3: rule "b" cannot have both',
    ],
    [
      'match: { text: x }\n    score: 1\n    route: { agent: codex, score: 2 }',
      '3: rule "b" gives score both',
    ],
    ['match: {}\n    agent: codex\n    score: 1', '3: rule "b" has an empty match'],
    ['agent：codex\n    score: 1', '4: a name must be followed by a plain colon'],
    ['agent: codex\n    score: 1', '3: match: is missing'],
    ['match: { text: x }\n\tscore: 1', '5: Tabs are not allowed'],
  ])('gives file, line and cause for %j', (body, fault) => {
    expect(() => load(`rules:\n${rule('a')}  - name: b\n    ${body}\n`)).toThrow(
      `${join(folder, 'rules.yaml')}:${fault}`,
    );
  });

  it('refuses a name that is used twice', () => {
    expect(() => load(`rules:\n${rule('a')}${rule('a')}`)).toThrow(':3: the name "a" is used twice');
  });

  it('has no rules when it is empty, and the starter rules when it is missing', () => {
    expect(loadRules(folder).rules.map(({ name }) => name)).toContain('lookup');
    expect(load('# nothing\n').rules).toEqual([]);
  });
});

describe('an included file', () => {
  it("comes after one's own rules, which hide those of the same name", () => {
    save(`rules:\n${rule('shared', 1)}${rule('mine', 2)}`, 'team.yaml');
    const { rules } = load(`include: team.yaml\nrules:\n${rule('mine', 3)}`);
    expect(rules.map(({ name, score }) => `${name} ${score}`)).toEqual(['mine 3', 'shared 1']);
  });

  it('is named when it is faulty, missing or circular', () => {
    expect(() => load('\ninclude: [team.yaml]')).toThrow('rules.yaml:2: there is no file');
    save('\n\nrulez: []', 'team.yaml');
    expect(() => loadRules(folder)).toThrow('team.yaml:3: unknown key');
    save('include: rules.yaml', 'team.yaml');
    expect(() => loadRules(folder)).toThrow(/team.yaml:1: .*includes itself/);
  });

  it('is compiled again only when a text changes', () => {
    let stored;
    const cache = {
      read: () => stored && JSON.parse(stored),
      write: jest.fn((value) => (stored = JSON.stringify(value))),
    };
    save('include: team.yaml');
    for (const score of [1, 1, 2, 2]) {
      save(`rules:\n${rule('a', score)}`, 'team.yaml');
      expect(loadRules(folder, cache).rules[0].score).toBe(score);
    }
    expect(cache.write).toHaveBeenCalledTimes(2);
  });
});

describe('team rules', () => {
  const TEXT = `team_rules:
  - { name: leave-haiku, match: { model: haiku }, action: pass }
  - { name: trace, match: { client: ^claude, last_result: [Traceback, 异常] }, action: hint, tool: Read }
  - { name: deploy, match: { prompt: 部署 }, action: force, tool: mcp__ops__deploy }`;

  it('give the first rule whose conditions all hold', () => {
    save(TEXT);
    const { match } = loadTeamRules(folder);
    const facts = { client: 'claude-code', model: 'opus', lastResult: 'a\nTraceback', prompt: '部署一下' };
    expect(match(facts)).toEqual({ rule: 'trace', action: 'hint', tool: 'Read' });
    expect(match({ ...facts, model: 'claude-haiku' })).toEqual({ rule: 'leave-haiku', action: 'pass' });
    expect(match({ ...facts, client: 'codex' })).toMatchObject({ action: 'force' });
    expect(match({ client: 'claude-code' })).toBeUndefined();
  });

  it('are none without a file', () => {
    expect(loadTeamRules(folder).size).toBe(0);
  });

  it('need a tool whose name is safe in a hint', () => {
    save('team_rules: [{ name: a, match: {}, action: hint }]');
    expect(() => loadTeamRules(folder)).toThrow('needs a tool to hint');
    save('team_rules: [{ name: a, match: {}, action: hint, tool: "<b> x" }]');
    expect(() => loadTeamRules(folder)).toThrow("must be a tool's name");
  });
});
