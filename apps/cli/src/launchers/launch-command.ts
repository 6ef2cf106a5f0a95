import { loadSettings } from '@jev/config';
import { exitLike, launch, type AgentName } from '@jev/launcher';

/** Only a leading `--config DIR` is ours. One that reads `key=value` is Codex's own. */
function splitConfig(name: AgentName, args: string[]): { config?: string; rest: string[] } {
  const [first = '', second] = args;
  const isJoined = first.startsWith('--config=');
  const config = isJoined ? first.slice('--config='.length) : first === '--config' ? second : undefined;
  if (config === undefined || (name === 'codex' && /^[\w"-][^/=]*=/.test(config))) return { rest: args };
  return { config, rest: args.slice(isJoined ? 1 : 2) };
}

export const launchCommand =
  (name: AgentName) =>
  async (args: string[]): Promise<number> => {
    const { config, rest } = splitConfig(name, args);
    return exitLike(await launch(name, rest, loadSettings({ config })));
  };
