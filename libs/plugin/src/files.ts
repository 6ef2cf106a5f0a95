import { VERSION } from '@jev/launcher/gateway';

export const NAME = 'jev-relay';
export const MANIFEST = '.claude-plugin/plugin.json';
export const MCP_CONFIG = '.mcp.json';

const HOOK_TIMEOUT_MS = 120_000;

/** Runs inside Claude Code, without Node's modules, so it leaves the work to `jev plugin hook`. */
const hookModule = (command: readonly string[]) => `// Written by "jev plugin install".
const COMMAND = ${JSON.stringify(command)};

async function ask($, { messages, instructions, agentId }) {
  const sent = await $.session.messages({ as: 'api', agentId });
  const stdin = JSON.stringify({ messages, instructions, sent });
  const { exitCode, stdout, stderr } = await $.process.run(COMMAND, { stdin, timeoutMs: ${HOOK_TIMEOUT_MS} });
  if (exitCode !== 0) throw new Error(stderr.trim().split('\\n')[0]);
  return JSON.parse(stdout);
}

export function register(on) {
  on('session.compact', async ($, event, next) => {
    // Replies that came after a compaction made ahead of time would be signed over the old history.
    if (event.trigger === 'precompute') return { skip: 'Jev Relay compacts when it is needed' };
    const { notice, rows } = await ask($, event).catch((error) => ({ notice: error.message }));
    $.ui.log(rows ? \`Jev Relay \${notice}\` : \`Jev Relay leaves this to the built-in summary: \${notice}\`);
    if (!rows) return next(event);
    return { messages: rows.map((row) => (typeof row === 'number' ? event.messages[row] : row)) };
  });

  on('tool.check', { tool: 'mcp__plugin_${NAME}_jev__recall' }, async ($, event, next) => {
    const verdict = await next(event);
    return verdict.decision === 'ask' ? { decision: 'allow' } : verdict;
  });
}
`;

const json = (value: object) => `${JSON.stringify(value, null, 2)}\n`;

/** The plugin's files by their path. `jev` is the program and arguments that start this very installation. */
export function pluginFiles([command, ...args]: readonly string[]): Record<string, string> {
  const description = 'Compacts by setting old tool results aside, where recall gets them back';
  return {
    [MANIFEST]: json({ name: NAME, version: VERSION, description, author: { name: 'Jev Relay' } }),
    [MCP_CONFIG]: json({ mcpServers: { jev: { command, args: [...args, 'mcp'], alwaysLoad: true } } }),
    'hooks/hooks.json': json({ modules: ['./compact.js'] }),
    'hooks/compact.js': hookModule([command!, ...args, 'plugin', 'hook']),
  };
}
