// For `jev compact` and the plugin, whose stubs are written into files. The public entry does not load it.
import type { Settings } from '@jev/config';
import { endpointOf, jevClientAt } from '@jev/jev-client/light';
import { recipientOf, sendingNotice } from '@jev/jev-client/notice';
import { AGENTS, connectGateway } from '@jev/launcher';
import { maySendToJev } from '@jev/launcher/withholding';
import { ownGateway, pinOriginals } from '@jev/recall/stores';
import { compact } from './compact.ts';
import type { JevAsker } from './jev-types.ts';
import type { CompactOptions, CompactResult, Message } from './types.ts';

export interface Context {
  readonly settings: Settings;
  /** The agent that will read the stubs, if it is known. */
  readonly agent: 'claude' | 'codex' | undefined;
  /** Where it works. */
  readonly cwd: string;
  /** Shows the user a line. */
  tell(message: string): void;
}

const STUBS: CompactOptions = {
  truncateHeadChars: 0,
  oneLineNotes: false,
  wayBack: (id) => `Full text: call recall with id "${id}", or give that id to the command "jev recall"`,
};

async function askerFor(context: Context): Promise<JevAsker | undefined> {
  const endpoint = endpointOf(context.settings);
  if (!endpoint || !(await maySendToJev('compaction', context.settings, context.cwd))) return undefined;
  context.tell(sendingNotice(recipientOf(endpoint)));
  return jevClientAt(endpoint) as JevAsker;
}

/** Stubs that point to `recall`, which works once `keepOriginals` has resolved. Jev is asked if it may be. */
export async function compactForRecall(
  messages: readonly Message[],
  options: CompactOptions,
  context: Context,
): Promise<CompactResult> {
  const all = { ...STUBS, ...options };
  try {
    return await compact(messages, await askerFor(context), all);
  } catch (error) {
    const local = await compact(messages, undefined, all);
    context.tell(`${(error as Error).message}, so the local scorer decided`);
    return local;
  }
}

/** What is sent under a subscription never reaches a team's gateway, so neither may its originals. */
function usesTeamGateway(context: Context): boolean {
  if (!context.settings.gatewayUrl || !context.agent) return false;
  const setup = AGENTS[context.agent].inspect({ args: [], cwd: context.cwd, env: process.env });
  return 'providers' in setup && setup.providers.every(({ login }) => login !== 'subscription');
}

/** Stores them on this machine, and on the team's gateway too if that is where a launcher would send `recall`. */
export async function keepOriginals({ originals }: CompactResult, context: Context): Promise<void> {
  await pinOriginals(await ownGateway(context.settings), originals);
  try {
    if (usesTeamGateway(context)) await pinOriginals(await connectGateway(context.settings), originals);
  } catch (error) {
    context.tell(`the originals are on this machine only: ${(error as Error).message}`);
  }
}
