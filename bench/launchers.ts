// What a launcher adds to an agent's start. The agents are stand-ins that end at once.
import { execFileSync } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { removeFolder, runJev, temporaryFolder, upstreamsAt } from '../test/support/jev-process.ts';
import { startMockProvider } from '../test/support/mock-provider/index.ts';
import { printMachine, printTable } from './support/table.ts';
import { measure, summarize, timeOnce } from './support/timing.ts';

const AGENTS = ['claude', 'codex', 'opencode', 'gemini'];

const home = temporaryFolder();
const provider = await startMockProvider();
mkdirSync(join(home, 'bin'));
for (const agent of AGENTS) symlinkSync('/usr/bin/true', join(home, 'bin', agent));
execFileSync('git', ['init', '-q', home]);
const env = {
  HOME: home,
  PATH: `${home}/bin:${process.env.PATH}`,
  ANTHROPIC_API_KEY: 'dummy',
  GEMINI_API_KEY: 'dummy',
  ...upstreamsAt(provider.url),
};

async function jev(...args: string[]): Promise<void> {
  const { code, stderr } = await runJev(args, env);
  if (code !== 0 || stderr.includes('without the gateway')) throw new Error(stderr);
}

/** Claude Code keeps a record of every project in one file, which the launcher has to read. */
function writeClaudeState(projects: number): void {
  const project = {
    hasTrustDialogAccepted: true,
    history: Array(20).fill({ display: 'a prompt '.repeat(4) }),
  };
  const entries = Array.from({ length: projects }, (_, index) => [`/projects/${index}`, project]);
  writeFileSync(join(home, '.claude.json'), JSON.stringify({ projects: Object.fromEntries(entries) }));
}

const rows: { Command: string; 'Median ms': number }[] = [];
const time = async (Command: string, work: () => unknown) =>
  rows.push({ Command, 'Median ms': (await measure(work, { runs: 15 })).median });

await time('node -e 0', () => runJev(['-e', '0'], env, { command: [process.execPath] }));
for (const agent of AGENTS) await time(`jev ${agent}`, () => jev(agent));
for (const [size, projects] of [
  ['0.5 MB', 500],
  ['5 MB', 5000],
] as const) {
  writeClaudeState(projects);
  await time(`jev claude, with a ${size} .claude.json`, () => jev('claude'));
}
await time('jev status', () => jev('status'));

const coldStarts: number[] = [];
for (let run = 0; run < 5; run++) {
  await jev('stop');
  coldStarts.push(await timeOnce(() => jev('codex')));
}
rows.push({ Command: 'jev codex, starting the gateway', 'Median ms': summarize(coldStarts).median });

await jev('stop');
await provider.close();
removeFolder(home);
printMachine();
printTable(rows);
