import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, beforeEach, expect, it } from '@jest/globals';
import { Project } from '../pre-router/project.ts';
import { describeWith, isInstalled } from '../support/programs.ts';
import { startStack } from '../support/stack.ts';
import { waitFor } from '../support/wait.ts';

const SHELLS = {
  bash: { start: 'bash --norc -i', load: 'eval "$(jev shell-init bash --config "$CONFIG")"', status: '$?' },
  zsh: { start: 'zsh -f -i', load: 'eval "$(jev shell-init zsh --config "$CONFIG")"', status: '$?' },
  fish: {
    start: 'fish --no-config -i',
    load: 'jev shell-init fish --config "$CONFIG" | source',
    status: '$status',
  },
};

const HOSTILE = `say "$(touch x)" \`touch x\` (touch x); 'a' \\ * $HOME !! 测试\nsecond line`;

const ASKS = `test -t 0 && test -t 1 && echo "on a $(echo terminal)"; trap 'echo "got $(echo interrupt)"' INT
  until read -r line; do :; done; echo "heard [$line]"; exit 5`;

let stack;
beforeAll(async () => void (stack = await startStack()));
afterAll(() => stack.close());

for (const [name, { start, load, status }] of Object.entries(SHELLS)) {
  describeWith(
    `${name} and script`,
    isInstalled(name) && isInstalled('script'),
    `the wrappers in ${name}`,
    () => {
      let project, terminal, screen;
      const type = (keys) => terminal.stdin.write(keys);
      const see = (text) => waitFor(`"${text}" on the screen`, () => screen.includes(text));
      async function enter(command) {
        screen = '';
        type(`${command}; printf 'ended%s\\n' :${status}\r`);
        await see('ended:');
      }

      beforeEach(async () => {
        project = new Project(stack.env);
        const config = join(project.folder, `it's a \\ "$(touch x)" folder`);
        await project.jev(['init', '--config', config]);
        const env = {
          ...project.env,
          CONFIG: config,
          REQUEST: HOSTILE,
          CODEX_DOES: ASKS,
          TERM: 'dumb',
          LANG: 'C.UTF-8',
        };
        // `script` gives the shell a real pseudo-terminal.
        terminal = spawn('script', ['-qec', start, '/dev/null'], { cwd: project.root, env });
        terminal.stdout.setEncoding('utf8').on('data', (text) => (screen += text));
        await enter(load);
      });

      afterEach(async () => {
        terminal.kill('SIGKILL');
        await once(terminal, 'close');
        project.remove();
      });

      it('give the routed agent the keyboard, Ctrl-C and its exit code', async () => {
        const ended = enter('claude "add unit tests"');
        await see('on a terminal');
        type('\x03');
        await see('got interrupt');
        type('你好 keys\r');
        await ended;
        expect(screen).toContain('target=codex');
        expect(screen).toMatch(/heard \[你好 keys][^]*ended:5/);
        expect(screen.match(/got interrupt/g)).toHaveLength(1);
      });

      it('pass a prompt on as text', async () => {
        await enter('claude "$REQUEST"');
        expect(project.calls()[0].args.slice(-2)).toEqual(['--', HOSTILE]);
        expect(readdirSync(project.root)).toEqual([]);
      });

      it('skip the rules, but not the gateway, for any other invocation', async () => {
        await enter('claude -c "add unit tests" ""');
        expect(screen).not.toContain('[route]');
        const [{ agent, args }] = project.calls();
        expect([agent, ...args.slice(-3)]).toEqual(['claude', '-c', 'add unit tests', '']);
        expect(args.join()).toContain(stack.url);
      });
    },
  );
}
