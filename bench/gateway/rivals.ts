// What the gateway is compared with. The peers are installed into a cache folder, and are no dependency.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { removeFolder, REPOSITORY, temporaryFolder } from '../../test/support/jev-process.ts';
import { freePort } from '../../test/support/ports.ts';
import { waitFor } from '../../test/support/wait.ts';

const PEERS = join(REPOSITORY, 'node_modules/.cache/bench-peers');
const MANIFEST = {
  dependencies: { '@portkey-ai/gateway': '1.15.2', '@musistudio/claude-code-router': '2.0.0' },
  overrides: { '@hono/node-server': '1.14.1' },
};

const BYTE_PIPE = `
const http = require('node:http'), agent = new http.Agent({ keepAlive: true }), [port, upstream] = process.argv.slice(1);
http.createServer({ keepAliveTimeout: 600000 }, (request, response) => {
  const { method, url: path, headers } = request;
  request.pipe(http.request(upstream, { method, path, headers, agent }, (reply) => reply.pipe(response.writeHead(reply.statusCode, reply.headers))));
}).listen(+port, '127.0.0.1');`;

// Portkey has no setting for its address, and would listen on every interface.
const ON_LOOPBACK = `data:text/javascript,import { Server } from 'node:net';
const { listen } = Server.prototype;
Server.prototype.listen = function (port, _host, ready) { return listen.call(this, port, '127.0.0.1', ready); };`;

export interface Target {
  readonly name: string;
  readonly url: string;
  readonly headers?: Record<string, string>;
  readonly pids: number[];
  close(): Promise<unknown>;
}

async function start(
  name: string,
  argsFor: (port: number, home: string) => string[],
  headers = {},
): Promise<Target> {
  const [port, home] = [await freePort(), temporaryFolder()];
  const child = spawn(process.execPath, argsFor(port, home), {
    cwd: home,
    env: { HOME: home, TMPDIR: home },
    stdio: 'ignore',
  });
  const url = `http://127.0.0.1:${port}`;
  await waitFor(name, () => fetch(url).then((response) => response.arrayBuffer()), 60_000);
  const close = () => (child.kill('SIGKILL'), once(child, 'exit').then(() => removeFolder(home)));
  return { name, url, headers, pids: [child.pid!], close };
}

export const startBytePipe = (upstream: string) =>
  start('Byte pipe', (port) => ['-e', BYTE_PIPE, `${port}`, upstream]);

function installPeers(): void {
  if (existsSync(join(PEERS, 'package-lock.json'))) return;
  mkdirSync(PEERS, { recursive: true });
  writeFileSync(join(PEERS, 'package.json'), JSON.stringify(MANIFEST));
  execFileSync('npm', ['install', '--ignore-scripts', '--no-audit', '--prefix', PEERS], { stdio: 'ignore' });
}

function configureRouter(port: number, home: string, upstream: string): void {
  const provider = {
    name: 'mock',
    api_base_url: `${upstream}/v1/messages`,
    api_key: 'dummy',
    models: ['m'],
    transformer: { use: ['Anthropic'] },
  };
  const config = {
    HOST: '127.0.0.1',
    PORT: port,
    LOG: false,
    Providers: [provider],
    Router: { default: 'mock,m' },
  };
  mkdirSync(join(home, '.claude-code-router'));
  writeFileSync(join(home, '.claude-code-router/config.json'), JSON.stringify(config));
}

export async function startPeers(upstream: string): Promise<Target[]> {
  installPeers();
  const portkey = join(PEERS, 'node_modules/@portkey-ai/gateway/build/start-server.js');
  const router = join(PEERS, 'node_modules/@musistudio/claude-code-router/dist/cli.js');
  const toUpstream = { 'x-portkey-provider': 'anthropic', 'x-portkey-custom-host': `${upstream}/v1` };
  return [
    await start(
      'Portkey gateway 1.15.2',
      (port) => ['--import', ON_LOOPBACK, portkey, `--port=${port}`, '--headless'],
      toUpstream,
    ),
    await start(
      'claude-code-router 2.0.0',
      (port, home) => (configureRouter(port, home, upstream), [router, 'start']),
    ),
  ];
}
