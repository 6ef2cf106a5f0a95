import { expect, it } from '@jest/globals';
import { call } from '@jev/conversation/build';
import { isRepeatableRead, recallToolOf } from './calls.ts';

it.each([
  [{ name: 'mcp__jev__recall' }, 'mcp__jev__recall'],
  [{ name: 'recall', namespace: 'mcp__jev' }, 'recall'],
  [{ name: 'jev_recall' }, 'jev_recall'],
  [{ name: 'mcp_jev_recall' }, 'mcp_jev_recall'],
  [{ name: 'mcp__jev__recall', isDeferred: true }, undefined],
  [{ name: 'mcp__memory__recall' }, undefined],
  [{ name: 'recall' }, undefined],
  [{ name: 'say "hi"\n_jev_recall' }, undefined],
])('finds recall in %j as %s', (tool, name) => {
  expect(recallToolOf([tool])).toBe(name);
});

const isRepeatable = (command) => isRepeatableRead(call('c', 'Bash', ''), JSON.stringify({ command }));

it.each(['cat a.ts', "sed -n '1,80p' a.ts", 'rg -n login src | head -20'])('would repeat %s', (command) => {
  expect(isRepeatable(command)).toBe(true);
});

it.each([
  'npm test',
  'cat a > b',
  'cat a && rm a',
  'cat a | sh',
  'cat $(touch a)',
  "sed -n '1p' -i a.ts",
  "sed -n 'w out' a.ts",
  "sed -n '1p' -e 'w out' a.ts",
  'rg --pre ./run x',
  'tail -f log',
])('would not repeat %s', (command) => {
  expect(isRepeatable(command)).toBe(false);
});
