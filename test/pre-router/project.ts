import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import {
  cleanEnvironment,
  JEV,
  removeFolder,
  spawnJev,
  temporaryFolder,
  type Environment,
  type SpawnOptions,
} from '../support/jev-process.ts';

/** Notes how it was called, then runs the shell code in CLAUDE_DOES or CODEX_DOES. */
const fakeAgent = (name: string) => `#!/bin/sh
printf '%s\\0' ${name} "$PWD" "$@" > "$CALLS/$$"
eval "\${${name.toUpperCase()}_DOES:-echo ${name} answers}"
`;

/** A working folder, a folder of settings, and stand-ins for both agents on the PATH. */
export class Project {
  readonly folder = temporaryFolder();
  readonly root = join(this.folder, 'work');
  readonly config = join(this.folder, 'config/jev');
  readonly bin = join(this.folder, 'bin');
  readonly env: Environment;

  /** `env` is a stack's, for a gateway to launch through. */
  constructor(env: Environment = {}) {
    const [calls, temporary] = [join(this.folder, 'calls'), join(this.folder, 'tmp')];
    for (const path of [this.root, this.config, this.bin, calls, temporary])
      mkdirSync(path, { recursive: true });
    for (const name of ['claude', 'codex']) this.addProgram(name, fakeAgent(name));
    this.addProgram('jev', `#!/bin/sh\nexec '${process.execPath}' '${JEV}' "$@"\n`);
    this.env = cleanEnvironment(this.folder, {
      PATH: `${this.bin}:/usr/bin:/bin`,
      XDG_CONFIG_HOME: dirname(this.config),
      TMPDIR: temporary,
      CALLS: calls,
      ...env,
    });
  }

  addProgram(name: string, script: string): void {
    writeFileSync(join(this.bin, name), script, { mode: 0o755 });
  }

  save(files: Record<string, string | Buffer>, folder = this.root): void {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), content);
    }
  }

  read(path: string): string | undefined {
    return existsSync(join(this.root, path)) ? readFileSync(join(this.root, path), 'utf8') : undefined;
  }

  git(...args: string[]): string {
    const identity = ['-c', 'user.name=test', '-c', 'user.email=test@localhost', '-c', 'gc.auto=0'];
    return execFileSync('git', [...identity, ...args], {
      cwd: this.root,
      env: this.env,
      encoding: 'utf8',
      stdio: 'pipe',
    });
  }

  commit(files: Record<string, string>): void {
    this.save(files);
    this.git('init', '-q');
    this.git('add', '-A');
    this.git('commit', '-qm', 'Save');
  }

  spawn(args: string[], env: Environment = {}, options: SpawnOptions = {}) {
    return spawnJev(args, { ...this.env, ...env }, { cwd: this.root, ...options });
  }

  jev(args: string[], env?: Environment, options?: SpawnOptions) {
    return this.spawn(args, env, options).finished;
  }

  /** Each start of an agent, in no set order. */
  calls() {
    return readdirSync(this.env.CALLS!).map((file) => {
      const [agent, cwd, ...args] = readFileSync(join(this.env.CALLS!, file), 'utf8')
        .split('\0')
        .slice(0, -1);
      return { agent, cwd, args };
    });
  }

  remove(): void {
    removeFolder(this.folder);
  }
}
