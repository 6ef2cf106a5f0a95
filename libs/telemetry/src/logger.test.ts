import { expect, it } from '@jest/globals';
import { createLogger } from './logger.ts';

function capture(logLevel) {
  const lines = [];
  return { lines, logger: createLogger({ logLevel }, (line) => lines.push(line)) };
}

it('leaves out entries below the level', () => {
  const { lines, logger } = capture('warn');
  logger.info({}, 'quiet');
  logger.warn({ count: 2 }, 'loud');
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([{ level: 'warn', message: 'loud', count: 2 }]);
});

it("keeps a user's text on one line", () => {
  const { lines, logger } = capture('info');
  logger.info({ model: 'a\n{"level":"error"}' }, 'Seen');
  expect(lines[0]).not.toContain('\n');
  expect(JSON.parse(lines[0]).model).toBe('a\n{"level":"error"}');
});

it("logs an error's message and nothing that hangs on it", () => {
  const { lines, logger } = capture('info');
  logger.warn({ error: Object.assign(new Error('Denied'), { command: ['auth', 'hunter2'] }) }, 'Failed');
  expect(JSON.parse(lines[0]).error).toBe('Denied');
});
