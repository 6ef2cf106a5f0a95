import { describe, expect, it } from '@jest/globals';
import * as fc from 'fast-check';
import { parseDirect } from './grammar.ts';

const LOOKUPS = [
  ['where is parseConfig defined', 'parseConfig'],
  ['Where is  parseConfig() defined?', 'parseConfig'],
  ["where's the function main declared in src/", 'main', 'src/'],
  ['where is the parseConfig function defined', 'parseConfig'],
  ['find all the references to parseConfig, please', 'parseConfig'],
  ['search for parseConfig in src/', 'parseConfig', 'src/'],
  ['哪里用到了 GetUserInfo 呢？', 'GetUserInfo'],
  ['where is Config', 'Config'],
  ['find the definition of Foo::bar.', 'Foo::bar'],
  ['find "connection  refused" in the repo', 'connection  refused'],
  ['find src/user.ts', 'src/user.ts'],
  ['查一下 GetUserInfo 在哪里', 'GetUserInfo'],
  ['查一下GetUserInfo在哪里？', 'GetUserInfo'],
  ['GetUserInfo 在哪里定义的', 'GetUserInfo'],
  ['帮我找一下 parse_config 函数的定义', 'parse_config'],
  ['在 src 目录下搜索“用户不存在”', '用户不存在', 'src'],
];

const REPLACES = [
  ['replace logger.info with logger.debug in src/user.ts', 'logger.info', 'logger.debug', 'src/user.ts'],
  ['Please replace all occurrences of foo with bar in src.', 'foo', 'bar', 'src'],
  ['in a.ts, replace "a with b" with \'$& in c\'', 'a with b', '$& in c', 'a.ts'],
  ['replace `debugger;` with "" in "my dir/a.js"', 'debugger;', '', 'my dir/a.js'],
  ['replace oldName with newName in .', 'oldName', 'newName', '.'],
  ['replace oldName with newName everywhere', 'oldName', 'newName', undefined],
  ['把 src/user.ts 里所有 logger.info 换成 logger.debug', 'logger.info', 'logger.debug', 'src/user.ts'],
  ['把src/user.ts里所有的logger.info都替换为logger.debug。', 'logger.info', 'logger.debug', 'src/user.ts'],
  ['把 文档/说明.md 中的「登陆」改成「登录」', '登陆', '登录', '文档/说明.md'],
  ['在 src/ 下，将 getUser 改为 fetchUser', 'getUser', 'fetchUser', 'src/'],
  ['将 a.ts 中的 getUser 修改为 fetchUser 吧', 'getUser', 'fetchUser', 'a.ts'],
  ['把 a.ts 里的 gpt-4 换成 gpt-5', 'gpt-4', 'gpt-5', 'a.ts'],
  ['把整个项目里的 getUser 换成 fetchUser', 'getUser', 'fetchUser', undefined],
];

describe('a direct request', () => {
  it.each(LOOKUPS.map((row) => [row[0], row[1], row[2]]))('looks up: %s', (request, text, scope) => {
    expect(parseDirect(request)).toEqual({
      kind: 'lookup',
      sought: expect.objectContaining({ text }),
      scope,
    });
  });

  it.each(REPLACES)('replaces: %s', (request, text, to, scope) => {
    expect(parseDirect(request)).toEqual({
      kind: 'replace',
      from: expect.objectContaining({ text }),
      to,
      scope,
    });
  });

  it.each([
    '把 order 模块的同步 HTTP 调用改成事件驱动',
    '把 src/a.ts 里的回调换成 Promise',
    '把 config.ts 里的 debug 改成 false',
    '把 config.ts 里的 debug 换成 false',
    '把 config.ts 里的 host 改成 "localhost"',
    '把 config.ts 里的 timeout 改成 MAX_WAIT',
    '把 config.ts 里的 outDir 改成 ./build',
    '把 config.ts 里的 model 换成 gpt-5',
    'search for bugs',
    '把 src/ 里的 MySQL 换成 PostgreSQL',
    '把除了src/a.ts里的 a.b 换成 a.c',
    '不要把 src/a.ts 里的 a.b 换成 a.c',
    '把 src/a.ts 里的 a.b 换成 a.c，然后跑测试',
    '查一下内存泄漏在哪里',
    '查一下 bug 在哪里',
    'replace callbacks with promises in src/user.ts',
    'replace polling with push in src/',
    'replace REST with GraphQL in src/api/',
    'replace then.catch with async/await in a.ts',
    'replace this with that in a.ts',
    'replace oldName with newName',
    'replace oldName with newName in comments',
    'replace oldName with newName in src/*.ts',
    'replace oldName with newName in a.ts and b.ts',
    'replace oldName with newName in a.ts,b.ts',
    'replace oldName with newName in a.ts except line 3',
    'replace oldName with newName in a.ts?',
    'replace oldName with newName in a.ts\nand run the tests',
    'replace foo() with bar() in a.ts',
    'replace ";" with "\\n" in a.ts',
    'replace "" with "x" in a.ts',
    "don't replace a.b with a.c in a.ts",
    'where is the bug',
    'where is it',
    'where is the database',
    'where is the config file',
    'where is the function defined',
    'where is authentication handled',
    'where is parseConfig defined and why',
    'find bugs in src/',
    '',
  ])('goes to an agent: %s', (request) => expect(parseDirect(request)).toBeUndefined());
});

describe('the parser, fuzzed', () => {
  const requests = [...LOOKUPS, ...REPLACES].map(([request]) => request);

  it('never throws, and takes its operands from the request', () => {
    const piece = fc.oneof(
      fc.string({ unit: 'binary', maxLength: 2 }),
      fc.constantFrom(...'"\'`“”\\/. \ud800', ' with ', ' in ', '换成'),
    );
    const edit = fc.tuple(fc.nat(70), fc.nat(3), piece);
    const property = fc.property(
      fc.constantFrom(...requests),
      fc.array(edit, { maxLength: 3 }),
      (base, edits) => {
        const request = edits.reduce(
          (text, [at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut),
          base,
        );
        const { sought, from, to = '', scope = '' } = parseDirect(request) ?? {};
        expect((sought ?? from)?.text).not.toBe('');
        for (const text of [sought?.text ?? '', from?.text ?? '', to, scope]) expect(request).toContain(text);
      },
    );
    fc.assert(property, { seed: 7, numRuns: 10_000 });
  });

  it('accepts no request with more words around it', () => {
    const words = fc.constantFrom(
      'and fix it',
      'but only once',
      'why',
      'never',
      '并修复',
      '除了测试',
      '不要',
    );
    const property = fc.property(
      fc.constantFrom(...requests),
      words,
      fc.boolean(),
      (request, more, isAfter) => {
        expect(parseDirect(isAfter ? `${request} ${more}` : `${more} ${request}`)).toBeUndefined();
      },
    );
    fc.assert(property, { seed: 7, numRuns: 1000 });
  });

  it('keeps any quoted text exactly', () => {
    const text = fc.string({ unit: 'grapheme', minLength: 1 }).filter((each) => !/["\\]/.test(each));
    const property = fc.property(text, (from) => {
      expect(parseDirect(`replace "${from}" with "${from}!" in a.ts`)).toMatchObject({
        from: { text: from },
        to: `${from}!`,
      });
    });
    fc.assert(property, { seed: 7, numRuns: 500 });
  });

  it.each(['a', 'a/', 'a.', 'a-', 'a$', '"', ' '])('ends on a long run of %j', (unit) => {
    expect(parseDirect(`replace ${unit.repeat(220)}: with b in a.ts`)).toBeUndefined();
  });
});
