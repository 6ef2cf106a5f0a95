import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from '@jest/globals';
import { loadSettings, SETTINGS } from '@jev/config';
import { parse } from 'yaml';
import { REPOSITORY } from '../../support/jev-process.ts';
import { describeWith, describeWithProgram } from '../../support/programs.ts';
import { composeServices, hasCompose } from './compose.ts';

const read = (path) => readFileSync(join(REPOSITORY, path), 'utf8');
const settingsOf = ({ environment }) =>
  loadSettings({ config: join(REPOSITORY, 'deploy/config') }, environment);

describeWith('docker compose', hasCompose, 'the compose file', () => {
  it('starts all six services from a fresh clone, with no profile', () => {
    const services = composeServices();
    expect(Object.keys(services).sort().join()).toBe(
      'compaction-worker,gateway,grafana,prometheus,redis,routing-worker',
    );
    const binds = Object.values(services).flatMap(({ volumes }) =>
      volumes.filter(({ type }) => type === 'bind'),
    );
    expect(binds.filter(({ source }) => !existsSync(source))).toEqual([]);
  });

  it('is reachable on loopback only, and publishes neither Redis nor a worker', () => {
    const published = Object.entries(composeServices()).flatMap(([name, { ports = [] }]) =>
      ports.map(({ host_ip }) => `${name} ${host_ip}`),
    );
    expect(published.sort()).toEqual(['gateway 127.0.0.1', 'grafana 127.0.0.1', 'prometheus 127.0.0.1']);
  });

  it('gives open streams their time before the gateway is killed', () => {
    const { gateway } = composeServices();
    const [, minutes, seconds] = /(\d+)m(\d+)s/.exec(gateway.stop_grace_period);
    expect(minutes * 60 + Number(seconds)).toBeGreaterThan(settingsOf(gateway).drainSeconds);
  });

  it('accepts every line of .env.example', () => {
    const dotEnv = read('.env.example').replace(/^#(?=\w+=)/gm, '');
    const known = Object.values(SETTINGS).map(({ variable }) => variable);
    const unused = dotEnv
      .match(/^\w+/gm)
      .filter((name) => !known.includes(name) && !read('docker-compose.yml').includes(name));
    expect(unused).toEqual([]);
    expect(settingsOf(composeServices(dotEnv).gateway).allowedHosts).toEqual(['gateway', 'jev.example.com']);
  });

  it('passes any setting on from a .env saved on Windows, but no provider key to a worker', () => {
    const services = composeServices(
      '\ufeffJEV_ROUTING=shadow\r\n\r\nJEV_OPENAI_KEY=held\r\nGATEWAY_ADDRESS=0.0.0.0:80\r\n',
    );
    expect(services.gateway.ports).toMatchObject([{ host_ip: '0.0.0.0', published: '80' }]);
    expect(settingsOf(services.gateway)).toMatchObject({ routing: 'shadow', openaiKey: 'held' });
    expect(settingsOf(services['routing-worker'])).toMatchObject({ routing: 'shadow', openaiKey: undefined });
  });

  it("provisions Grafana with the dashboard's folder, its data source and the generated password", () => {
    const { grafana, gateway } = composeServices();
    const [source] = parse(read('deploy/grafana/provisioning/datasources/prometheus.yml')).datasources;
    const [provider] = parse(read('deploy/grafana/provisioning/dashboards/jev-relay.yml')).providers;
    const folder = grafana.volumes.find(({ target }) => target === provider.options.path).source;
    const { panels } = JSON.parse(readFileSync(join(folder, 'jev-relay.json'), 'utf8'));
    expect([...new Set(panels.map(({ datasource }) => datasource.uid))]).toEqual([source.uid]);
    expect(grafana.environment.GF_SECURITY_ADMIN_PASSWORD__FILE).toBe(
      gateway.environment.GRAFANA_PASSWORD_FILE,
    );
  });
});

describeWithProgram('promtool', "Prometheus's files", () => {
  const promtool = (...args) =>
    execFileSync('promtool', args, { cwd: join(REPOSITORY, 'deploy/prometheus'), encoding: 'utf8' });

  it('are valid', () => expect(promtool('check', 'config', 'prometheus.yml')).toContain('SUCCESS'));

  it('pass their tests, which cover every alert', () => {
    expect(promtool('test', 'rules', 'rules.test.yml')).toContain('SUCCESS');
    const alerts = parse(read('deploy/prometheus/alerts.yml')).groups.flatMap(({ rules }) => rules);
    expect(alerts.filter(({ alert }) => !read('deploy/prometheus/rules.test.yml').includes(alert))).toEqual(
      [],
    );
  });
});
