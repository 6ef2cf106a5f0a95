import { describe, expect, it } from '@jest/globals';
import { call, prose, result } from '@jev/conversation/build';
import { appraise, atOnce, isStub, Proposer } from './index.ts';
import { historyOf, log, ran, source } from './testing/histories.ts';

const RECALL = { tool: 'jev_recall', idOf: (callId) => `r-${callId}` };

function propose(conversation, { recall = RECALL, proposer = new Proposer(), proposed = new Map() } = {}) {
  atOnce(proposer.read(conversation, recall || undefined));
  const candidates = proposer.propose(proposer.appraisals(), proposed);
  return Object.fromEntries(candidates.map(({ stub, score }) => [stub.callId, { ...stub, score }]));
}

describe('a stub', () => {
  it('leaves evidence of a stale call that follows narration: that it ran, how it ended, and the way back', () => {
    const text = `${log(1)}\nwrote dist/server-bundle.js\n12 passed`;
    expect(propose(historyOf(prose('I will build it.'), ran('a', text))).a.text).toBe(
      [
        '[Call ran; 22 lines set aside. Full text: call jev_recall with id "r-a"]',
        '> 12 passed',
        'It names: dist/server-bundle.js',
      ].join('\n'),
    );
  });

  it.each([
    ['an error flag', '', true],
    ["Codex's exit line", 'Wall time: 2 seconds\nProcess exited with code 1\nOutput:\n', false],
  ])('keeps the failure and its cause from the end of a failed test log with %s', (_, head, isError) => {
    const text = `${head}${log(1)}\nFAIL login.test.ts\n${log(2)}\nTypeError: user is undefined\n1 failed`;
    const stub = propose(historyOf(call('a', 'Bash', '{}'), result('a', text, isError))).a.text;
    expect(stub).toMatch(/^\[Call failed;/);
    expect(stub).toContain('> FAIL login.test.ts\n> TypeError: user is undefined');
  });

  it('lists only the names that nothing before it shows', () => {
    const { a, b } = propose(
      historyOf(
        prose('See parseHeaders.'),
        ran('a', `parseHeaders readCookieJar\n${log(1)}`),
        ran('b', `ok\nreadCookieJar 3f9a8c21be77\n${log(2)}`),
      ),
    );
    expect([a, b].map(({ text }) => text.split('\n').at(-1))).toEqual([
      'It names: readCookieJar',
      'It names: 3f9a8c21be77',
    ]);
  });

  it('is written without recall only for a read that can be repeated, and says to repeat it', () => {
    const stubs = propose(historyOf(ran('a', log(1)), ran('b', log(2), 'Read')), { recall: false });
    expect(Object.keys(stubs)).toEqual(['b']);
    expect(stubs.b.text).toContain('Repeat the call');
    expect(stubs.b.originalId).toBeUndefined();
  });
});

describe('what stays whole', () => {
  it('an old Skill result, a skill file, a tool on the protect list, and a result with an image', () => {
    const conversation = historyOf(
      ran('skill', log(1), 'Skill'),
      ran('file', log(2), 'exec_command', { cmd: 'cat skills/deploy/SKILL.md' }),
      ran('listed', log(3), 'mcp__db__Query'),
      [call('image', 'Read', '{}'), Object.assign(result('image', log(4)), { isPlainText: false })],
      ran('other', log(5)),
    );
    expect(Object.keys(propose(conversation, { proposer: new Proposer(['mcp__db__query']) }))).toEqual([
      'other',
    ]);
  });

  it('in a second round on mostly prose there is nothing to cut, and stubs are not scored again', () => {
    const { text } = propose(historyOf(ran('a', source('login')))).a;
    const again = historyOf(ran('a', text), prose('Long thoughts. '.repeat(500)));
    expect(appraise(again).map(({ pin }) => pin)).toEqual(['stub']);
    expect(propose(again)).toEqual({});
  });

  it("treats another tool's look-alike marker as plain text", () => {
    const text = `[Call ran; 9 lines set aside. Full text: call jev_recall with id "other"]\n${log(1)}`;
    expect(isStub(text)).toBe(false);
    expect(propose(historyOf(ran('a', text))).a.text).toContain('with id "r-a"');
  });

  it.each([
    ['recall', ran('back', `${log(0)}\n`, 'jev_recall')],
    ['a repeated call', ran('back', log(0))],
  ])('recovered text that returns as a large result, by %s, is not cut again at once', (_, back) => {
    const later = (count) => Array.from({ length: count }, (_, i) => ran(`c${i}`, 'ok')).flat();
    expect(propose(historyOf(ran('a', log(0)), back, later(10))).back.score).toBe(1);
    expect(propose(historyOf(ran('a', log(0)), back, later(30))).back.score).toBeLessThan(0.1);
  });
});

describe('the local scorer', () => {
  it('ranks a file that is being worked on above one that is not, and that above a superseded read and a log', () => {
    const { used, idle, old, noise } = propose(
      historyOf(
        ran('old', source('cart'), 'Read'),
        ran('idle', `${source('cart')}\n// changed`, 'Read'),
        ran('used', source('login'), 'Read'),
        ran('noise', log(1)),
        prose('The fault is in loginHandler7.'),
      ),
    );
    expect(used.score).toBeGreaterThan(idle.score);
    expect(idle.score).toBeGreaterThan(5 * old.score);
    expect(old.score).toBeGreaterThan(noise.score);
  });

  it('proposes the same whether it reads a history at once or as it grows, and nothing twice', () => {
    const steps = ['a', 'b', 'c'].map((id) => ran(id, source(`${id}Page`), 'Read'));
    const proposer = new Proposer();
    const proposed = new Map();
    const rounds = steps.map((_, last) => {
      const fresh = propose(historyOf(...steps.slice(0, last + 1)), { proposer, proposed });
      for (const { score, ...stub } of Object.values(fresh)) proposed.set(stub.callId, { stub, score });
      return fresh;
    });
    expect(rounds.map(Object.keys)).toEqual([['a'], ['b'], ['c']]);
    expect(Object.assign({}, ...rounds)).toEqual(propose(historyOf(...steps)));
  });
});
