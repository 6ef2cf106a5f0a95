import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from '@jest/globals';
import { loadSteeringTable } from './load-table.ts';

const folder = mkdtempSync(join(tmpdir(), 'jev-table-'));
afterAll(() => rmSync(folder, { recursive: true }));

function load(text) {
  writeFileSync(join(folder, 'steering.yaml'), text);
  return loadSteeringTable(folder, ['codex']);
}

it('reads a file as people save it', () => {
  const text =
    '\ufeffRows:\r\n  - Model: GPT-5.5, 4.10\r\n\r\n    small: No\r\n    Min-Confidence: .9\r\n    action: Hint\r\n';
  expect(load(text)).toEqual([
    { model: ['gpt-5.5', '4.10'], small: false, minConfidence: 0.9, action: 'hint' },
  ]);
  expect([load('# Nothing yet\n'), load('rows:\n')]).toEqual([[], []]);
});

it.each([
  ['rows:\n  - action: hint\n    task: fixing', /steering.yaml:3: task: must be one of feature, debugging/],
  ['rows:\n  - action: hint\n    modle: gpt', /steering.yaml:3: unknown key "modle"/],
  ['rows:\n  - model: gpt', /steering.yaml:2: action: must be one of force, hint, pass/],
  ['rows:\n  - action: pass\n    model: gpt-*', /steering.yaml:3: model: must be part of a model name/],
  [
    'rows:\n  - action: pass\n    min_confidence: 70',
    /steering.yaml:3: min_confidence: must be a number from 0 to 1/,
  ],
])('names the line and the cause of a fault (%#)', (text, message) =>
  expect(() => load(text)).toThrow(message),
);
