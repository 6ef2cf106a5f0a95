import type { Settings } from '@jev/config';
import { endpointOf, jevClientAt } from '@jev/jev-client/light';
import { excerpt } from '@jev/jev-client/mask';
import { maySendToJev } from '@jev/launcher/withholding';
import { AGENTS, type Agent } from '@jev/rules';

const QUESTION = {
  type: 'choice',
  instructions: 'Which coding agent suits this request?',
  criteria: {
    'claude-code': 'Open-ended work: design, debugging, explanation, or changes across many files',
    codex: 'A bounded, well-specified change: tests, small fixes, or mechanical edits',
  },
} as const;

export async function chooseAgentByJev(
  request: string,
  workdir: string,
  settings: Settings,
): Promise<{ agent: Agent } | { failure: string }> {
  const endpoint = endpointOf(settings);
  if (!endpoint) return { failure: 'there is no key; "jev setup" saves one' };
  try {
    if (!(await maySendToJev('routing', settings, workdir))) return { failure: 'it is withheld here' };
    const { answers } = await jevClientAt(endpoint).ask(
      { request: excerpt(request, 3000, 1000) },
      { agent: QUESTION },
      { deadline: Date.now() + settings.timeoutMs, priority: 'routing' },
    );
    const agent = AGENTS.find((name) => name === answers.agent?.choice);
    return agent && answers.agent!.confidence >= settings.minConfidence
      ? { agent }
      : { failure: 'it is unsure too' };
  } catch (error) {
    return { failure: (error as Error).message };
  }
}
