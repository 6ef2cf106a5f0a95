import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from '@jest/globals';
import {
  removeFolder,
  REPOSITORY,
  startJev,
  temporaryFolder,
  upstreamsAt,
} from '../../support/jev-process.ts';
import { prefers, startMockJev } from '../../support/mock-jev.ts';
import { startMockProvider } from '../../support/mock-provider/index.ts';
import { describeWith, isInstalled } from '../../support/programs.ts';
import { ScriptedAgent } from '../../support/scripted-agent.ts';
import { waitFor } from '../../support/wait.ts';
import { logHolding, QUICK_CACHES, readsLogs, workUntilStubbed } from '../../team/workload.ts';
import { composeServices, hasCompose, Topology } from './compose.ts';
import { buildImage } from './image.ts';

const PROGRAMS = ['redis-server', 'prometheus', 'promtool'];
const read = (path) => readFileSync(join(REPOSITORY, path), 'utf8');
const SECRETS = ['/var/lib/jev/state/admin-key', '/var/lib/jev/grafana/password'];

describeWith(
  `docker compose, ${PROGRAMS.join(', ')}`,
  hasCompose && PROGRAMS.every(isInstalled),
  "compose's services as processes",
  () => {
    const folder = temporaryFolder();
    let image, topology, provider, jev, redis, gateway, prometheus, memberKey, originalId;
    const exec = async (...command) => (await topology.exec('gateway', command).finished).stdout.trim();
    const agent = (url = gateway.url) =>
      new ScriptedAgent({
        url,
        format: 'messages',
        headers: { 'x-jev-key': memberKey },
        runTool: logHolding('as planned'),
      });
    const get = (path, key) => fetch(gateway.url + path, { headers: { 'x-jev-key': key } });
    const query = async (expression) =>
      (await (await fetch(`${prometheus.url}/api/v1/query?query=${encodeURIComponent(expression)}`)).json())
        .data.result;
    const ourProcesses = () => topology.replicas.filter(({ service }) => /gateway|worker/.test(service));
    const scrape = async ({ url }) => (await fetch(`${url}/metrics`)).text();

    beforeAll(async () => {
      provider = await startMockProvider({ script: readsLogs });
      jev = await startMockJev({ script: prefers({ tool: 'Bash' }) });
      image = await buildImage(folder);
      const dotEnv = Object.entries({
        ...upstreamsAt(provider.url),
        ...jev.env,
        ...QUICK_CACHES,
        JEV_HOLDOUT: 0,
      });
      topology = new Topology(image, composeServices(dotEnv.map((pair) => pair.join('=')).join('\n')));
      redis = await topology.start('redis');
      gateway = await topology.start('gateway');
      for (const service of ['routing-worker', ...Array(4).fill('compaction-worker')])
        await topology.start(service);
      prometheus = await topology.start('prometheus');

      memberKey = await exec('jev', 'keys', 'add', 'ada');
      await waitFor('the key to arrive', async () => (await get('/jev/switches', memberKey)).ok);
      originalId = await workUntilStubbed(agent(), provider, 'Fix the build');
      const own = await startJev(['serve'], {
        ...upstreamsAt(provider.url),
        JEV_REPORT_URL: gateway.url,
        JEV_KEY: memberKey,
      });
      await agent(own.url).ask('Work on my own gateway').finally(own.stop);
    }, 600_000);

    afterAll(async () => {
      await Promise.all([
        ...(topology?.replicas ?? []).map(({ stop }) => stop('SIGKILL')),
        provider?.close(),
        jev?.close(),
      ]);
      removeFolder(folder);
    });

    it('come from one Node 24 image that does not run as root', () => {
      expect(image.says).toMatchObject({ FROM: expect.stringMatching(/^node:24/), USER: '1000:1000' });
    });

    it('make private secrets at the first start, and log only how to read them', async () => {
      for (const path of SECRETS) {
        const secret = await exec('cat', path);
        expect(secret).toMatch(/^[\w-]{24,}$/);
        expect(statSync(image.root + path).mode & 0o777).toBe(0o600);
        expect(gateway.output()).toContain(`docker compose exec gateway cat ${image.root}${path}`);
        expect(gateway.output()).not.toContain(secret);
      }
      const statuses = [await exec('cat', SECRETS[0]), memberKey, ''].map(
        async (key) => (await get('/jev/keys', key)).status,
      );
      expect(await Promise.all(statuses)).toEqual([200, 403, 401]);
    });

    it('are all scraped by Prometheus', async () => {
      await waitFor('six scrapes', async () => (await query('up == 1')).length === 6);
      const up = await query('count by (job) (up)');
      expect(Object.fromEntries(up.map(({ metric, value }) => [metric.job, Number(value[1])]))).toEqual({
        gateway: 1,
        'routing-worker': 1,
        'compaction-worker': 4,
      });
    });

    it('serve metrics that promtool finds clean', async () => {
      for (const replica of ourProcesses()) {
        const { status, stderr } = spawnSync('promtool', ['check', 'metrics'], {
          input: await scrape(replica),
          encoding: 'utf8',
        });
        expect([replica.service, status, stderr]).toEqual([replica.service, 0, '']);
      }
    });

    it('serve the metrics that the docs list, among them all that the rules use', async () => {
      const served = (await Promise.all(ourProcesses().map(scrape)))
        .join('\n')
        .match(/(?<=^# TYPE )jev_\w+/gm);
      expect(new Set(read('docs/metrics.md').match(/(?<=^\| `)jev_\w+/gm))).toEqual(new Set(served));
      const used = read('deploy/prometheus/alerts.yml').match(/\bjev_\w+/g);
      expect(used.filter((name) => !served.includes(name.replace(/_bucket$/, '')))).toEqual([]);
    });

    it('give data for every query in the Grafana dashboard', async () => {
      const { panels } = JSON.parse(read('deploy/grafana/dashboards/jev-relay.json'));
      const hasData = async (expression) =>
        (await query(expression.replace(/\$__(range|rate_interval)/g, '5m'))).some(
          ({ value }) => value[1] !== 'NaN',
        );
      let empty = panels.flatMap(({ targets }) => targets.map(({ expr }) => expr));
      expect(empty.length).toBeGreaterThan(20);
      // Rates need traffic between two scrapes.
      const traffic = async () => {
        await agent().ask('Fix it again');
        const answers = await Promise.all(empty.map(hasData));
        empty = empty.filter((_, index) => !answers[index]);
        return !empty.length;
      };
      await waitFor('data', traffic).catch(() => {});
      expect(empty).toEqual([]);
      expect(provider.refusals).toEqual([]);
    });

    it('stop cleanly, and come back from a backup with the same secrets and originals', async () => {
      const secrets = await exec('cat', ...SECRETS);
      const data = join(image.root, 'data');
      execFileSync('redis-cli', ['-p', `${redis.port}`, 'save']);
      const backup = readFileSync(join(data, 'dump.rdb'));
      execFileSync('redis-cli', ['-p', `${redis.port}`, 'flushall']);
      expect(await Promise.all(ourProcesses().map(async ({ stop }) => (await stop()).code))).toEqual(
        Array(6).fill(0),
      );
      await redis.stop();

      const [, restore] = /redis sh -c '(.*)'/.exec(read('docs/deploy.md'));
      execFileSync('sh', ['-c', restore], { cwd: data, input: backup });
      await topology.start('redis', redis.port);
      gateway = await topology.start('gateway');
      expect(await exec('cat', ...SECRETS)).toBe(secrets);
      expect(await (await get(`/jev/originals/${originalId}`, memberKey)).text()).toContain('as planned');
    });
  },
);
