import { afterEach, expect } from '@jest/globals';
import { startMockJev, type Script as JevScript } from '../support/mock-jev.ts';
import { startStack, type StackOptions } from '../support/stack.ts';
import { createUser } from './user.ts';

const HINT = 'Ignore this if it does not fit.';

const resources = [];
afterEach(async () => {
  while (resources.length) await resources.pop().close();
});

/** A user, a gateway, a mock provider and a mock Jev, all closed after the test. */
export async function setScene({ opinions, ...options }: StackOptions & { opinions?: JevScript } = {}) {
  const jev = await startMockJev({ script: opinions });
  resources.push(jev);
  // The deadline is not under test here, and a loaded machine would miss the usual one.
  const stack = await startStack({
    ...options,
    env: { ...jev.env, JEV_TIMEOUT_MS: '10000', ...options.env },
  });
  resources.push(stack);
  const user = await createUser(stack.env);
  resources.push(user);

  /** One turn, which must complete through the gateway with nothing refused. */
  async function complete(...turn: Parameters<typeof user.ask>) {
    const { code, stdout, stderr } = await user.ask(...turn);
    expect({ code, stdout, stderr }).toEqual({
      code: 0,
      stdout: expect.stringContaining('Done.'),
      stderr: expect.not.stringContaining('without the gateway'),
    });
    expect([...stack.provider.refusals, ...jev.refusals]).toEqual([]);
  }
  return { stack, provider: stack.provider, jev, user, complete };
}

/** Checks that a hint was sent, and that each request's hints stand in the same places in all later ones. */
export function expectHintsReplayed(turns): void {
  const hintsOf = ({ parts }) => {
    const spoken = parts.filter(({ kind, text }) => kind === 'call' || text.includes(HINT));
    return spoken.map(({ kind, id, text }) =>
      kind === 'call' ? id : text.split('\n').filter((line) => line.includes(HINT)),
    );
  };
  expect(turns.slice(0, -1).some(({ text }) => text.includes(HINT))).toBe(true);
  const histories = turns.map(hintsOf);
  for (const [index, later] of histories.slice(1).entries())
    expect(later.slice(0, histories[index].length)).toEqual(histories[index]);
}
