import { randomUUID } from 'node:crypto';
import { writeFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, beforeEach, expect } from '@jest/globals';
import { removeFolder, temporaryFolder } from '../support/jev-process.ts';
import { startMockJev, type MockJev } from '../support/mock-jev.ts';
import type { Step } from '../support/scripted-agent.ts';
import { startStack, type Stack, type StackOptions } from '../support/stack.ts';

export interface RigOptions extends StackOptions {
  /** Files for the configuration folder, by name. */
  readonly files?: Record<string, string>;
}

/** A gateway with a mock Jev for the tests of one block. Each fails if either mock refused a request. */
export function useRig({ files = {}, env, ...options }: RigOptions = {}): { jev: MockJev; stack: Stack } {
  const rig = {} as { jev: MockJev; stack: Stack };
  let folder: string;
  beforeAll(async () => {
    folder = temporaryFolder();
    mkdirSync(join(folder, 'jev'));
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, 'jev', name), text);
    rig.jev = await startMockJev();
    // A busy machine must not turn a decision into a timeout.
    const usual = {
      XDG_CONFIG_HOME: folder,
      JEV_TIMEOUT_MS: '10000',
      JEV_COMPACTION: 'off',
    };
    rig.stack = await startStack({
      jev: rig.jev,
      workers: ['routing'],
      ...options,
      env: { ...usual, ...env },
    });
  });
  beforeEach(() => {
    rig.jev.reset();
    rig.stack.provider.reset();
    rig.stack.provider.script = () => ({ text: 'Done.' });
  });
  afterEach(() => expect([...rig.stack.provider.refusals, ...rig.jev.refusals]).toEqual([]));
  afterAll(async () => {
    await Promise.all([rig.stack?.close(), rig.jev.close()]);
    removeFolder(folder);
  });
  return rig;
}

/** A prompt of its own, or the request would count as a retry of another test's. */
export const fresh = (text = 'Fix the login test'): string => `${text} (${randomUUID()})`;

export const outcomeOf = ({ headers }: Pick<Step, 'headers'>): string =>
  `${headers['x-jev-gateway-mode']} ${headers['x-jev-gateway-reason']}`;
