// Times the pre-router through its commands: npm run bench:run -- bench/pre-router.ts [runs]
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Project } from '../test/pre-router/project.ts';
import { JEV, REPOSITORY } from '../test/support/jev-process.ts';
import { printMachine, printTable } from './support/table.ts';
import { summarize, timeOnce } from './support/timing.ts';

const RUNS = Number(process.argv[2] ?? 41);

const VERBS = ['add', 'fix', 'write', 'move', 'check', 'update', 'remove', 'explain', 'review', 'profile'];
const NOUNS = ['test', 'cache', 'schema', 'login', 'order', 'index', 'queue', 'parser', 'report', 'route'];
const CHINESE = ['单测', '缓存', '接口', '登录', '订单', '索引', '队列', '解析', '报表', '路由'];

/** On one line, so that a `.*` in a rule can reach all of it. */
const PROSE = readFileSync(join(REPOSITORY, 'docs/pre-router.md'), 'utf8')
  .replace(/\s+/g, ' ')
  .slice(0, 10_000);

/** Each rule has a phrase, an English and a Chinese expression, and two paths. */
function rulesFile(count: number): string {
  const rules = Array.from({ length: count }, (_, index) => {
    const [verb, noun, chinese] = [
      VERBS[index % 10],
      NOUNS[Math.floor(index / 10) % 10],
      CHINESE[index % 10],
    ];
    const text = `['${verb} ${noun} ${index}', '\\b${verb}\\w*\\s.*${noun}s?\\b', '${chinese}.{0,6}${noun}']`;
    const route = `{ agent: ${index % 3 ? 'codex' : 'claude-code'}, score: ${60 + (index % 4) * 10} }`;
    return `  - { name: r${index}, match: { text: ${text}, path: [/${noun}/, '*.${noun}.ts'] }, route: ${route} }`;
  });
  return `rules:
  - { name: direct, match: { text: [where is, replace, 在哪, 换成] }, action: direct, score: 95 }
  - { name: dirty, match: { text: [my changes], require_git_dirty: true }, agent: codex, score: 90 }
${rules.join('\n')}`;
}

function sourceFiles(count: number): Record<string, string> {
  const files = Array.from({ length: count }, (_, index) => [
    `src/m${Math.floor(index / 100)}/f${index}.ts`,
    `export function handle${index}() {\n${`  logger.${index % 100 ? 'warn' : 'info'}('step ${index}');\n`.repeat(40)}}\n`,
  ]);
  return Object.fromEntries(files);
}

function runIn(project: Project, program: string, ...args: string[]): void {
  const { status, stderr } = spawnSync(program, args, {
    cwd: project.root,
    env: project.env,
    maxBuffer: Infinity,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  if (status !== 0) throw new Error(`${args.join(' ')} failed: ${stderr}`);
}

const decisionTimes = (project: Project, count: number): number[] =>
  readFileSync(join(project.folder, '.local/state/jev/pre-router/decisions.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .slice(-count)
    .map((line) => JSON.parse(line).time_ms);

/** Bare starts are timed between the runs, so that both meet the same load. */
async function row(project: Project, name: string, work: () => void, runs = RUNS) {
  const [bare, whole]: number[][] = [[], []];
  work();
  for (let run = 0; run < runs; run++) {
    bare.push(await timeOnce(() => runIn(project, process.execPath, '-e', '0')));
    whole.push(await timeOnce(work));
  }
  const [bareMs, ms] = [summarize(bare).median, summarize(whole).median];
  const decision = /^(decide|run)/.test(name) ? summarize(decisionTimes(project, runs)).median : '';
  return { Command: name, 'Median ms': ms, 'node -e 0': bareMs, Ratio: ms / bareMs, 'Decision ms': decision };
}

async function measureIn(fileCount: number): Promise<void> {
  const project = new Project();
  const jev =
    (...args: string[]) =>
    () =>
      runIn(project, process.execPath, JEV, ...args);
  const decide = (text: string) => jev('decide', '--format', 'json', '--input', text);
  const request = 'add tests for the order cache in src/order/cache.ts, 覆盖订单接口';
  try {
    project.commit(sourceFiles(fileCount));
    project.save({ 'notes.md': 'uncommitted' });
    project.save({ 'rules.yaml': rulesFile(100), 'config.yaml': 'result_cache: on\n' }, project.config);
    const replaceAndUndo = () => {
      jev('exec', '--rule', 'direct', 'replace logger.info with logger.debug in src/')();
      jev('undo')();
    };
    const rows = [
      await row(project, 'decide, 100 rules', decide(request)),
      await row(
        project,
        'decide, a direct request',
        decide('把 src/user.ts 里所有 logger.info 换成 logger.debug'),
      ),
      await row(
        project,
        'decide, a request of 1,000 characters',
        decide(request.padEnd(1000, ` ${request}`)),
      ),
      await row(
        project,
        'decide, a request of 10,000 characters',
        decide(request.padEnd(10_000, ` ${request}`)),
      ),
      await row(project, 'decide, 10,000 characters of prose', decide(PROSE)),
      await row(
        project,
        'git status alone',
        () => runIn(project, 'git', '--no-optional-locks', 'status', '-z', '-uall'),
        11,
      ),
      await row(project, 'decide, needing git', decide('look at my changes'), 11),
      await row(project, 'run --print, a cache hit', jev('run', '--print', 'look at my changes'), 11),
      await row(project, 'git grep alone', () => runIn(project, 'git', 'grep', '-nwF', 'handle7'), 3),
      await row(project, 'exec, a lookup', jev('exec', '--rule', 'direct', 'where is handle7 defined'), 3),
      await row(project, 'exec, a replace in 1% of the files; undo', replaceAndUndo, 3),
    ];
    project.save({ 'rules.yaml': rulesFile(1000) }, project.config);
    rows.push(await row(project, 'decide, 1,000 rules', decide(request), 11));
    let edits = 0;
    const editAndDecide = () => {
      project.save({ 'rules.yaml': `${rulesFile(100)}\n# ${edits++}` }, project.config);
      decide(request)();
    };
    rows.push(await row(project, 'decide, first after an edit of 100 rules', editAndDecide, 3));
    console.log(`A repository of ${fileCount} files:\n`);
    printTable(rows);
  } finally {
    jev('stop')();
    project.remove();
  }
}

printMachine();
for (const fileCount of [5000, 50_000]) await measureIn(fileCount);
