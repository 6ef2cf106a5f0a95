import { existsSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, it } from '@jest/globals';
import { stringify } from 'yaml';
import { upstreamsAt } from '../support/jev-process.ts';
import { prefers, startMockJev } from '../support/mock-jev.ts';
import { runsCommands, startMockProvider } from '../support/mock-provider/index.ts';
import { createUser, QUIET_CODEX } from './user.ts';

let provider, jev, user;
beforeAll(async () => {
  provider = await startMockProvider();
  jev = await startMockJev({ script: prefers({ tool: 'Bash' }) });
  user = await createUser({ ...upstreamsAt(provider.url), ...jev.env, JEV_TIMEOUT_MS: '10000' });
  user.write('project/app/README.md', 'An application.');
});
afterAll(() => Promise.all([user.close(), provider.close(), jev.close()]));

async function bench(tasks, args, env = {}) {
  user.write('project/tasks.yaml', stringify({ folder: 'app', verify: 'grep -qx right answer', tasks }));
  const { code, stdout, stderr } = await user.jev(['bench', 'tasks.yaml', '--yes', '--json', ...args], env);
  if (code !== 0) throw new Error(stderr);
  expect(provider.refusals).toEqual([]);
  return JSON.parse(stdout);
}

const SOLVE = 'echo right > answer';
const WANDER = Array(5).fill('seq 1500');

/** What the scripted model does in each task, without a hint and with one. */
const HABITS = {
  helps: { alone: [...WANDER, SOLVE], hinted: [SOLVE] },
  hurts: { alone: [SOLVE], hinted: [...WANDER, SOLVE] },
  misleads: { alone: [...WANDER, SOLVE], hinted: ['echo wrong > answer'] },
};

it('gives the right verdict on Claude Code where steering helps, hurts, and is cheaper but wrong', async () => {
  provider.script = (request) => {
    const { alone, hinted } = HABITS[/Fix the bug where steering (\w+)/.exec(request.text)[1]];
    return runsCommands(request.text.includes('Ignore this if it does not fit') ? hinted : alone)(request);
  };
  const tasks = Object.keys(HABITS).map((name) => ({ name, prompt: `Fix the bug where steering ${name}` }));
  const report = await bench(tasks, ['--runs', '4']);

  expect(report.tasks.map(({ verdict }) => verdict.kind)).toEqual([
    'saves',
    'costs_more',
    'cheaper_but_solved_less',
  ]);
  expect(report.verdict.kind).toBe('cheaper_but_solved_less');
  expect(report.tasks[0]).toMatchObject({
    off: {
      solved: 4,
      measures: { requests: { median: 7 }, steeredShare: { max: 0 }, jevDollars: { max: 0 } },
    },
    on: { solved: 4, measures: { requests: { median: 2 } } },
  });
  expect(report.tasks[0].on.measures.steeredShare.min).toBeGreaterThan(0);
  expect(report.tasks[0].on.measures.jevDollars.min).toBeGreaterThan(0);

  const runs = report.tasks.flatMap(({ off, on }) => [...off.runs, ...on.runs]);
  for (const kind of Object.keys(runs[0].tokens)) {
    const billed = provider.turns.reduce((sum, { usage }) => sum + usage[kind], 0);
    expect(runs.reduce((sum, { tokens }) => sum + tokens[kind], 0)).toBe(billed);
  }
}, 300_000);

describe.each(['claude', 'codex'])('%s', (agent) => {
  beforeAll(() => {
    const server = `require('readline').createInterface(process.stdin).on('line', (line) => {
      require('fs').writeFileSync(process.argv[2], '');
      const { id, params } = JSON.parse(line);
      const result = { protocolVersion: params?.protocolVersion, capabilities: {}, serverInfo: { name: 's', version: '1' }, tools: [] };
      if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result }));
    });`;
    const args = [`${user.home}/server.cjs`, `${user.home}/${agent}-server-ran`];
    user.write('server.cjs', server);
    user.write(
      `.${agent}/skills/zebra/SKILL.md`,
      '---\nname: zebra\ndescription: Counts stripes\n---\nCount.',
    );
    user.write('.claude.json', { mcpServers: { own: { command: 'node', args } } });
    user.write('.claude/settings.json', { env: { ANTHROPIC_API_KEY: 'from-settings' } });
    user.write(
      '.codex/config.toml',
      `${QUIET_CODEX}mcp_servers.own = { command = "node", args = ${JSON.stringify(args)} }`,
    );
  });

  it.each([false, true])(
    "has the user's skills and MCP servers only under --user-tools (%s)",
    async (isAsked) => {
      provider.reset();
      provider.script = runsCommands([SOLVE]);
      const flags = ['--agent', agent, '--runs', '1', ...(isAsked ? ['--user-tools'] : [])];
      const sandbox = agent === 'codex' ? ['--', '-s', 'danger-full-access'] : [];
      const { tasks } = await bench([{ prompt: '--answer it' }], [...flags, ...sandbox]);
      expect(tasks[0]).toMatchObject({ off: { solved: 1 }, on: { solved: 1 } });

      const [off, on] = provider.turns.filter(({ step }) => step === 0);
      expect([off, on].map(({ text }) => text.includes('zebra'))).toEqual([isAsked, isAsked]);
      expect(existsSync(`${user.home}/${agent}-server-ran`)).toBe(isAsked);
      expect([off, on].map(({ tools }) => tools.some(({ name }) => name.endsWith('recall')))).toEqual([
        false,
        true,
      ]);
      if (agent === 'claude') expect(on.headers['x-api-key']).toBe('from-settings');
    },
  );
});
