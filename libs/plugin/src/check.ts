import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { AGENTS } from '@jev/launcher';
import { MCP_CONFIG, NAME } from './files.ts';
import { isInstalled, pluginFolder, type Environment } from './install.ts';

const ID = `${NAME}@skills-dir`;
const REINSTALL = 'run "jev plugin install"';
const NEEDS =
  `update Claude Code to ${AGENTS.claude.testedVersion} or later; ` +
  'earlier versions from 2.1.274 on may need CLAUDE_CODE_ENABLE_FUNCTION_HOOKS=1';

export interface PluginCheck {
  readonly state: 'absent' | 'active' | 'inactive';
  readonly detail: string;
  readonly fix?: string;
}

const inactive = (detail: string, fix: string): PluginCheck => ({ state: 'inactive', detail, fix });

function parsed(read: () => string) {
  try {
    return JSON.parse(read());
  } catch {
    return undefined;
  }
}

/** Node or the package may have moved since the plugin was installed. */
function startsJev(folder: string): boolean {
  const server = parsed(() => readFileSync(join(folder, MCP_CONFIG), 'utf8'))?.mcpServers?.jev;
  return existsSync(server?.command) && existsSync(server?.args?.[0]);
}

/** Asks Claude Code itself whether it would run the plugin's hooks. No request goes to a model. */
export async function checkPlugin({
  claude = 'claude',
  env,
}: {
  claude?: string;
  env: Environment;
}): Promise<PluginCheck> {
  const folder = pluginFolder(env);
  if (!isInstalled(folder)) return { state: 'absent', detail: 'it is not installed', fix: REINSTALL };
  if (!startsJev(folder)) return inactive('it starts a copy of Node or jev that is gone', REINSTALL);

  const ask = (...args: string[]) =>
    new Promise<{ stdout: string; stderr: string; isMissing: boolean }>((resolve) => {
      execFile(claude, ['plugin', ...args], { env, timeout: 20_000 }, (error, stdout, stderr) =>
        resolve({ stdout, stderr, isMissing: error?.code === 'ENOENT' }),
      ).stdin?.end();
    });
  // The plugin has no tests, but "test" is the one command that says whether hooks may run at all.
  const [list, validation, test] = await Promise.all([
    ask('list', '--json'),
    ask('validate', folder),
    ask('test', folder),
  ]);
  if (list.isMissing)
    return inactive('"claude" is not on your PATH', `run "npm install -g ${AGENTS.claude.npmPackage}"`);

  const entry = [parsed(() => list.stdout)].flat().find((plugin) => plugin?.id === ID);
  if (entry?.enabled === false) return inactive('it is disabled', `run "claude plugin enable ${ID}"`);
  if (/turned off/.test(test.stdout + test.stderr)) {
    return inactive(
      "Claude Code has plugins' hooks turned off",
      `remove disableAllHooks and allowManagedHooksOnly from its settings, or ${NEEDS}`,
    );
  }
  if (!entry || !validation.stdout.includes('session.compact'))
    return inactive('Claude Code registers none of its hooks', NEEDS);
  return { state: 'active', detail: 'it replaces /compact and automatic compaction' };
}
