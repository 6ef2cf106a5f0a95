import { join } from 'node:path';
import { homeOf, readCodexConfig, readJson, type Invocation } from '@jev/launcher';

/** How one agent is run unattended. */
interface Headless {
  /** What it may then do without asking, to tell the user. */
  readonly freedom: string;
  readonly args: readonly string[];
  /** Leaves out the user's MCP servers, plugins and skills, and keeps their login, provider and model. */
  clean(invocation: Invocation): string[];
  /** The gateway's own tool is part of what the gateway costs. */
  readonly withoutRecall: readonly string[];
}

const CLAUDE_SETTINGS_KEPT = ['env', 'apiKeyHelper', 'model', 'effortLevel', 'permissions', 'sandbox'];

const claude: Headless = {
  freedom: 'edits files and runs shell commands as you, without asking',
  args: ['--print', '--no-session-persistence', '--permission-mode=acceptEdits', '--allowedTools=Bash'],
  clean({ env }) {
    const own = readJson<object>(
      join(env.CLAUDE_CONFIG_DIR || join(homeOf(env), '.claude'), 'settings.json'),
    );
    const kept = Object.entries(own).filter(([name]) => CLAUDE_SETTINGS_KEPT.includes(name));
    // The launcher moves these settings to a private file, so a key among them reaches no command line.
    return [
      '--strict-mcp-config',
      '--setting-sources=project,local',
      `--settings=${JSON.stringify(Object.fromEntries(kept))}`,
    ];
  },
  withoutRecall: ['--disallowedTools=mcp__jev__recall'],
};

const codex: Headless = {
  freedom: 'edits files and runs shell commands in its own sandbox, without asking',
  args: ['exec', '--ephemeral', '-c', 'sandbox_mode="workspace-write"'],
  clean(invocation) {
    const servers = Object.keys(readCodexConfig(invocation).config.mcp_servers ?? {});
    return [
      ...['plugins', 'apps', 'hooks', 'memories'].map((feature) => `features.${feature}=false`),
      'skills.include_instructions=false',
      ...servers.filter((name) => name !== 'jev').map((name) => `mcp_servers.${name}.enabled=false`),
    ].flatMap((override) => ['-c', override]);
  },
  withoutRecall: ['-c', 'mcp_servers.jev.enabled=false'],
};

export const BENCH_AGENTS = { claude, codex };
export type BenchAgent = keyof typeof BENCH_AGENTS;
