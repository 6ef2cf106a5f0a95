import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from '@jest/globals';
import { prefers } from '../support/mock-jev.ts';
import { runsCommands } from '../support/mock-provider/index.ts';
import { describeWithRedis } from '../support/redis.ts';
import { expectHintsReplayed, setScene } from './scene.ts';

const script = runsCommands(['echo $((6*7)) >> answer.txt', 'cat answer.txt']);
const answerIn = ({ project }) => readFileSync(join(project, 'answer.txt'), 'utf8');

function steersBothAgents(redis) {
  it.each([
    ['claude', 'Bash'],
    ['codex', 'exec'],
  ])('%s completes a task; its hints are replayed, also on resuming after a crash', async (agent, tool) => {
    const { stack, provider, user, complete } = await setScene({
      redis,
      script,
      opinions: prefers({ tool }),
    });
    await complete(agent, 'Find the bug');
    stack.gateway = await stack.gateway.restart('SIGKILL');
    await complete(agent, 'And the next one', { resume: true });
    expect([answerIn(user), provider.turns.length]).toEqual(['42\n42\n', 6]);
    expectHintsReplayed(provider.turns);
  });

  it('Codex on gpt-5.5 has a tool forced', async () => {
    const tool = (request) => (request.state.recent.length ? undefined : 'exec_command');
    const { provider, user, complete } = await setScene({ redis, script, opinions: prefers({ tool }) });
    await complete('codex', 'Find the bug', { args: ['-m', 'gpt-5.5'] });
    expect([answerIn(user), provider.turns[0].forcedTool]).toEqual(['42\n', 'exec_command']);
  });
}

describe('embedded', () => steersBothAgents(false));
describeWithRedis('on Redis', () => steersBothAgents(true));
