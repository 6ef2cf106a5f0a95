import { bypass, type Agent, type Invocation, type Setup } from './agent.ts';
import { claude } from './claude.ts';
import { codex } from './codex.ts';
import { UnreadableConfig } from './config-files.ts';
import { gemini } from './gemini.ts';
import { kilo, opencode } from './opencode.ts';

/** By the name of each agent's command. */
export const AGENTS = { claude, codex, opencode, kilo, gemini } satisfies Record<string, Agent>;

export type AgentName = keyof typeof AGENTS;

const isPlainUrl = (url: string): boolean => URL.canParse(url) && /^https?:\/\/[^@/]+(\/[^?#]*)?$/i.test(url);

export const checkUrls = (setup: Setup): Setup =>
  'providers' in setup && setup.providers.some(({ baseUrl }) => baseUrl && !isPlainUrl(baseUrl))
    ? bypass('its base URL is not a plain http:// or https:// address', 'remove any login or query from it')
    : setup;

/** Where the agent's upstream is in doubt it is left alone, since a wrong guess would send its key elsewhere. */
export function inspectAgent(name: AgentName, invocation: Invocation): Setup {
  try {
    return checkUrls(AGENTS[name].inspect(invocation));
  } catch (error) {
    if (error instanceof UnreadableConfig) return bypass(error.message, 'mend it');
    throw error;
  }
}
