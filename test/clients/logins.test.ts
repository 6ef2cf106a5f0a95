import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from '@jest/globals';
import { prefers } from '../support/mock-jev.ts';
import { runsCommands } from '../support/mock-provider/index.ts';
import { expectHintsReplayed, setScene } from './scene.ts';
import { QUIET_CODEX, QUIET_GEMINI } from './user.ts';

const script = runsCommands(['echo one', 'echo two']);
const NO_KEYS = { ANTHROPIC_API_KEY: undefined, CODEX_API_KEY: undefined, GEMINI_API_KEY: undefined };

function chatGptLogin() {
  const auth = { chatgpt_account_id: 'account', chatgpt_plan_type: 'plus' };
  const claims = { exp: 4_000_000_000, 'https://api.openai.com/auth': auth };
  const token = [{ alg: 'none' }, claims, 'signature']
    .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
    .join('.');
  const tokens = { id_token: token, access_token: token, refresh_token: 'dummy', account_id: 'account' };
  return { auth_mode: 'chatgpt', tokens, last_refresh: new Date().toISOString() };
}

describe('subscription logins', () => {
  it("Claude Code's token and beta reach the provider as they were sent", async () => {
    const { provider, complete } = await setScene({ script, opinions: prefers({ tool: 'Bash' }) });
    await complete('claude', 'Find the bug', {
      env: { ...NO_KEYS, CLAUDE_CODE_OAUTH_TOKEN: 'sk-ant-oat01-dummy' },
    });
    expectHintsReplayed(provider.turns);
    for (const { headers } of provider.turns) {
      expect([headers.authorization, headers['x-api-key']]).toEqual(['Bearer sk-ant-oat01-dummy', undefined]);
      expect(headers['anthropic-beta']).toContain('oauth-');
    }
  });

  it('Codex on a ChatGPT login sends it, is steered through its zstd bodies, and keeps its files', async () => {
    const { provider, user, complete } = await setScene({ script, opinions: prefers({ tool: 'exec' }) });
    const login = chatGptLogin();
    user.write('.codex/auth.json', login);
    await complete('codex', 'Find the bug', {
      env: NO_KEYS,
      args: ['-c', `chatgpt_base_url="${provider.url}"`],
    });
    expectHintsReplayed(provider.turns);
    for (const { headers } of provider.turns)
      expect(headers).toMatchObject({
        authorization: `Bearer ${login.tokens.access_token}`,
        'chatgpt-account-id': 'account',
      });
    expect(readFileSync(join(user.home, '.codex/auth.json'), 'utf8')).toBe(JSON.stringify(login));
    expect(readFileSync(join(user.home, '.codex/config.toml'), 'utf8')).toBe(QUIET_CODEX);
  });
});

describe("a team's gateway that holds the providers' keys", () => {
  const held = { JEV_OPENAI_KEY: 'held-key', JEV_GEMINI_KEY: 'held-key' };

  it.each(['opencode', 'gemini'])(
    'serves %s, recall included, to a member with only JEV_KEY',
    async (agent) => {
      const { stack, provider, user, complete } = await setScene({
        script,
        env: { JEV_KEYS: 'ada:ada-key', ...held },
      });
      user.write('.gemini/settings.json', { ...QUIET_GEMINI, security: undefined });
      await complete(agent, 'Go', { env: { ...NO_KEYS, JEV_GATEWAY_URL: stack.url, JEV_KEY: 'ada-key' } });
      const { tools, headers } = provider.turns.at(-1);
      expect(tools.map(({ name }) => name).join()).toContain('recall');
      expect(JSON.stringify(headers)).toContain('held-key');
      expect(JSON.stringify(provider.requests.map((request) => request.headers))).not.toContain('ada-key');
    },
  );
});

describe("the user's own settings", () => {
  it('Claude Code keeps its --mcp-config and --settings, and its deferred tools pass intact', async () => {
    const { stack, provider, user, complete } = await setScene({ script: runsCommands(['echo $MINE']) });
    user.write('.claude/settings.json', { env: { ANTHROPIC_BASE_URL: provider.url } });
    const mine = { mcpServers: { mine: { type: 'http', url: `${stack.url}/mcp` } } };
    await complete('claude', 'Go', {
      args: ['--settings', '{"env":{"MINE":"kept"}}', '--mcp-config', JSON.stringify(mine)],
    });
    const { tools, results, body } = provider.turns.at(-1);
    expect(tools.map(({ name }) => name)).toEqual(
      expect.arrayContaining(['mcp__jev__recall', 'mcp__mine__recall', 'ToolSearch']),
    );
    expect([results[0].text, body.tools.some((tool) => tool.defer_loading)]).toEqual(['kept', true]);
    expect(await stack.gateway.metric('jev_requests_total', { format: 'messages' })).toBe(2);
  });

  it("Codex keeps its own provider's path, headers and key", async () => {
    const { provider, user, complete } = await setScene({ script });
    const corp = `name = "corp"\nbase_url = "${provider.url}/corp/v1"\nenv_key = "CORP_KEY"\nhttp_headers.x-team = "blue"`;
    user.write(
      '.codex/config.toml',
      `${QUIET_CODEX}model_provider = "corp"\n[model_providers.corp]\n${corp}`,
    );
    await complete('codex', 'Go', { env: { CORP_KEY: 'corp-key' } });
    expect(provider.turns[0]).toMatchObject({
      path: '/corp/v1/responses',
      headers: { authorization: 'Bearer corp-key', 'x-team': 'blue' },
    });
  });
});
