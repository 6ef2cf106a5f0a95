import { execFileSync } from 'node:child_process';
import { copyFileSync, cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse, stringify } from 'yaml';
import {
  removeFolder,
  REPOSITORY,
  spawnJev,
  temporaryFolder,
  type Environment,
} from '../../support/jev-process.ts';
import { freePort } from '../../support/ports.ts';
import { succeeds } from '../../support/programs.ts';
import { waitFor } from '../../support/wait.ts';
import { relocate, type Image } from './image.ts';

const COMPOSE = succeeds('docker', 'compose', 'version') ? ['docker', 'compose'] : ['docker-compose'];
export const hasCompose = succeeds(COMPOSE[0]!, ...COMPOSE.slice(1), 'version');

/** The services as Compose resolves them in a clone with this .env, or with none. */
export function composeServices(dotEnv?: string | Buffer) {
  const clone = temporaryFolder();
  try {
    copyFileSync(join(REPOSITORY, 'docker-compose.yml'), join(clone, 'docker-compose.yml'));
    if (dotEnv) writeFileSync(join(clone, '.env'), dotEnv);
    const env = { PATH: process.env.PATH, HOME: process.env.HOME };
    const json = execFileSync(COMPOSE[0]!, [...COMPOSE.slice(1), 'config', '--format=json'], {
      cwd: clone,
      env,
    });
    return JSON.parse(String(json).replaceAll(clone, REPOSITORY)).services;
  } finally {
    removeFolder(clone);
  }
}

/** Compose's services as processes. Only addresses and the roots of paths differ from the file's. */
export class Topology {
  readonly replicas: Awaited<ReturnType<Topology['start']>>[] = [];
  redisPort = 0;

  constructor(
    private readonly image: Image,
    private readonly services: ReturnType<typeof composeServices>,
  ) {
    for (const service of Object.values<{ volumes?: Record<string, string>[] }>(services))
      for (const { type, source, target } of service.volumes ?? [])
        if (type === 'bind') cpSync(source!, image.root + target, { recursive: true });
        else mkdirSync(image.root + target, { recursive: true });
  }

  /** Like `docker compose exec`. */
  exec(service: string, command: string[], overrides: Environment = {}) {
    const { root } = this.image;
    const variables = Object.entries<string>({ ...this.image.env, ...this.services[service].environment });
    const env = Object.fromEntries(
      variables.map(([name, value]) => [
        name,
        relocate(value, root)
          .replace('$PATH', `${dirname(process.execPath)}:${process.env.PATH}`)
          .replace('//redis:6379', `//127.0.0.1:${this.redisPort}`),
      ]),
    );
    const options = { command: command.map((word) => relocate(word, root)), cwd: join(root, 'data') };
    return spawnJev([], { ...env, JEV_HOST: '127.0.0.1', ...overrides }, options);
  }

  /** Starts one replica, and waits for its own health check to pass. */
  async start(service: string, port?: number) {
    port ??= await freePort();
    const { command, healthcheck } = this.services[service];
    const listenOn: Record<string, string[]> = {
      redis: ['--bind', '127.0.0.1', '--port', `${port}`],
      prometheus: [`--web.listen-address=127.0.0.1:${port}`],
    };
    if (service === 'redis') this.redisPort = port;
    if (service === 'prometheus') this.pointPrometheusAtReplicas();
    const program = service === 'prometheus' ? ['prometheus'] : [];
    const address = { JEV_PORT: `${port}` };
    const running = this.exec(service, [...program, ...command, ...(listenOn[service] ?? [])], address);
    const replica = { ...running, service, port, url: `http://127.0.0.1:${port}` };
    this.replicas.push(replica);

    const check = (healthcheck?.test.slice(1).join(' ') ?? this.image.says.HEALTHCHECK!.split(' CMD ')[1])
      .replace('redis-cli', `redis-cli -p ${port}`)
      .replace(':9090', `:${port}`);
    await waitFor(`${service} to be healthy`, async () => {
      if (running.child.exitCode !== null) throw new Error(running.output());
      return (await this.exec(service, ['sh', '-c', check], address).finished).code === 0;
    });
    return replica;
  }

  /** Stands in for Docker's DNS, and scrapes often so that the test is quick. */
  private pointPrometheusAtReplicas(): void {
    const path = join(this.image.root, 'etc/prometheus/prometheus.yml');
    const config = parse(readFileSync(path, 'utf8'));
    config.global = { scrape_interval: '1s', evaluation_interval: '1s' };
    config.scrape_configs = config.scrape_configs.map(({ dns_sd_configs: [{ names, port }], ...job }) => {
      const found = this.replicas.filter(
        ({ service }) => names.includes(service) && this.services[service].environment.JEV_PORT === `${port}`,
      );
      return { ...job, static_configs: [{ targets: found.map((replica) => `127.0.0.1:${replica.port}`) }] };
    });
    writeFileSync(path, stringify(config));
  }
}
