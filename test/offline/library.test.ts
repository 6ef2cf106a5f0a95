import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from '@jest/globals';
import { messageList } from '@jev/transcripts/testing';
import { removeFolder, REPOSITORY, temporaryFolder } from '../support/jev-process.ts';

const PROGRAM = `
import { compact, compactMessages, reductionRatio, type JevAsker, type Message } from 'jev-relay';

const messages: Message[] = ${JSON.stringify(messageList(12))};
const asker: JevAsker = {
  ask: async (_state, questions) => ({
    answers: Object.fromEntries(Object.keys(questions).map((name) => [name, { noul: 0 }])),
  }),
};
const local = await compactMessages(messages, { preserveRecentMessages: 4 });
const asked = await compact(messages, asker, { keepThreshold: 0.5 });
console.log(JSON.stringify([reductionRatio(local) > 0.25, asked.stats.callsDropped]));

// @ts-expect-error The types are real ones, not "any".
const wrong: Message = { role: 'tool', text: '', toolUses: [] };
`;

let project;
const node = (...args) => execFileSync(process.execPath, args, { cwd: project, env: {}, encoding: 'utf8' });

beforeAll(() => {
  project = temporaryFolder();
  for (const path of ['package.json', 'dist/library']) {
    cpSync(join(REPOSITORY, path), join(project, 'node_modules/jev-relay', path), { recursive: true });
  }
});
afterAll(() => removeFolder(project));

describe("import from 'jev-relay'", () => {
  it('compiles strictly and runs, with no other package installed', () => {
    writeFileSync(join(project, 'program.mts'), PROGRAM);
    node(
      join(REPOSITORY, 'node_modules/typescript/bin/tsc'),
      '--strict',
      '--module',
      'nodenext',
      'program.mts',
    );
    expect(JSON.parse(node('program.mjs'))).toEqual([true, 9]);
  });

  it('can be required too', () => {
    expect(node('--no-warnings', '-p', "require('jev-relay').DEFAULT_OPTIONS.keepThreshold")).toBe('0.5\n');
  });

  it('holds no server code', () => {
    const bundle = readFileSync(join(REPOSITORY, 'dist/library/index.js'), 'utf8');
    const sources = bundle.match(/^\/\/ (apps|libs|node_modules)\/.*/gm).join('\n');
    expect(sources).toContain('libs/compaction');
    expect(sources).not.toMatch(/apps\/|nestjs|fastify|bullmq|ioredis|classic-level|libs\/(ledger|launcher)/);
  });
});
