import { describe, expect, it } from '@jest/globals';
import { runJev, startJev } from '../support/jev-process.ts';
import { JEV_KEY, prefers } from '../support/mock-jev.ts';
import { runsCommands } from '../support/mock-provider/index.ts';
import { describeWithRedis } from '../support/redis.ts';
import { tool } from '../support/scripted-agent.ts';
import { waitFor } from '../support/wait.ts';
import { fresh, outcomeOf, useRig } from './rig.ts';

const PROSE = 'It "reads" a\\path, and tells\n what it found. ';
const toolsOf = (count) =>
  Array.from({ length: count }, (_, n) =>
    tool(`mcp__issue_tracker__update_the_item_${n}`, PROSE.repeat(40), 'x'),
  );
const skillsOf = (count) =>
  `The following skills are available for use with the Skill tool:\n\n${Array.from(
    { length: count },
    (_, n) => `- some-long-skill-name-${n}: ${PROSE.replace('\n', '').repeat(30)}`,
  ).join('\n')}`;

const SECRET = `sk-ant-api03-${'Zq7Xv2Lm9Kd4'.repeat(8)}`;

describe('what Jev is sent', () => {
  const rig = useRig({ files: { 'steering.yaml': 'rows:\n  - { model: sonnet, action: pass }' } });
  const charactersSent = () => rig.jev.requests.splice(0).reduce((sum, { text }) => sum + text.length, 0);

  it('is at most 16,000 characters for a request with 40 tools, skills and a long history', async () => {
    rig.jev.script = prefers({ tool: 'Read' });
    rig.stack.provider.script = runsCommands(Array(6).fill(PROSE.repeat(50)), PROSE.repeat(50));
    const options = { tools: toolsOf(35), system: skillsOf(200), runTool: () => PROSE.repeat(500) };
    const agent = rig.stack.agent('messages', options);
    const sizes = [];
    for (let request = 0; request < 14; request++) {
      if (request % 7 === 0) agent.say(fresh(PROSE.repeat(200)));
      expect(outcomeOf(await agent.step())).toBe('hint jev');
      sizes.push(charactersSent());
    }
    expect(Math.max(...sizes)).toBeLessThanOrEqual(16_000);
  });

  it('finds a tool among 300', async () => {
    const tools = toolsOf(295);
    rig.jev.script = prefers({ tool: tools[290].name, task: 'feature' });
    await rig.stack.agent('messages', { tools }).say(fresh()).step();
    expect(rig.stack.provider.turns[0].text).toContain(`\`${tools[290].name}\` tool`);
  });

  it('is nothing more once the task is known to be left alone', async () => {
    rig.jev.script = prefers({ tool: 'Bash', task: 'feature' });
    rig.stack.provider.script = runsCommands(['ls', 'pwd']);
    const steps = await rig.stack.agent('messages').ask(fresh());
    expect([steps.map(outcomeOf), rig.jev.requests.length]).toEqual([Array(3).fill('passthrough table'), 1]);
  });

  it("is nothing for a model that the team's table leaves alone", async () => {
    const step = await rig.stack
      .agent('messages', { model: 'claude-sonnet-5-5', system: skillsOf(3) })
      .say(fresh())
      .step();
    expect([outcomeOf(step), rig.jev.requests]).toEqual(['passthrough table', []]);
  });

  it('is announced once, with its recipient', () => {
    const notices = rig.stack.gateway
      .output()
      .match(/Sent to TypeSafe \(127.0.0.1:\d+\): excerpts of prompts/g);
    expect(notices).toHaveLength(1);
  });

  it('is erased by a purge', async () => {
    const kept = async () => (await (await fetch(`${rig.stack.url}/jev/last-question`)).json()).question;
    await rig.stack.agent('messages').say(fresh()).step();
    await waitFor('the question', async () => (await kept()).bodies[0] === rig.jev.requests[0].text);
    expect((await runJev(['purge', '--yes'], rig.stack.env)).code).toBe(0);
    expect(await kept()).toBeNull();
  });
});

describe("Jev's daily budget, embedded", () => {
  const rig = useRig();

  it('is still spent after a restart', async () => {
    const { stack } = rig;
    const decide = async () => outcomeOf(await stack.agent('responses').say(fresh()).step());
    rig.jev.script = prefers({ tool: 'exec_command' });
    for (let request = 0; request < 4; request++) expect(await decide()).toBe('forced jev');
    const spent = await stack.gateway.metric('jev_api_cost_dollars_total', { feature: 'routing' });
    await stack.gateway.stop();
    stack.gateway = await startJev(['serve'], { ...stack.env, JEV_DAILY_BUDGET: spent.toFixed(8) });
    expect(await decide()).toBe('passthrough jev_over_budget');
  });
});

describe('in shadow mode', () => {
  const rig = useRig({ env: { JEV_ROUTING: 'shadow' } });

  it('the decision is counted and timed, and the request is unchanged', async () => {
    rig.jev.script = prefers({ tool: 'exec_command' });
    const step = await rig.stack.agent('responses').say(fresh()).step();
    expect(rig.stack.provider.requests[0].bytes).toEqual(step.sent);
    const { metric } = rig.stack.gateway;
    await waitFor('the count', () =>
      metric('jev_decisions_total', { mode: 'passthrough', reason: 'shadow_forced' }),
    );
    for (const phase of ['total', 'queue', 'jev'])
      expect(await metric('jev_decision_seconds_count', { phase })).toBe(1);
    expect(await metric('jev_api_cost_dollars_total', { feature: 'routing' })).toBeGreaterThan(0);
  });
});

describeWithRedis('in a team', () => {
  const KEYS = { ann: 'ann-0123456789abcdefghijklmnop', bob: 'bob-0123456789abcdefghijklmnop' };
  const rig = useRig({ redis: true, env: { JEV_KEYS: `ann:${KEYS.ann},bob:${KEYS.bob}` } });
  const as = (member) => ({ headers: { 'x-jev-key': KEYS[member] } });
  const lastQuestion = async (member) =>
    (await (await fetch(`${rig.stack.url}/jev/last-question`, as(member))).json()).question;

  it('a made-up API key in a prompt, a call or a result is masked for Jev, and unchanged for the provider', async () => {
    rig.jev.script = prefers({ tool: 'Bash' });
    rig.stack.provider.script = runsCommands([`login\n${SECRET}`]);
    const agent = rig.stack.agent('messages', {
      ...as('ann'),
      runTool: () => `${'x'.repeat(180)} ${SECRET} ${PROSE.repeat(50)}`,
    });
    await agent.ask(fresh(`Use ${SECRET}`));
    const { text } = rig.jev.requests.at(-1);
    expect([text.match(/\[secret\]/g).length, /Zq7|sk-ant/.test(text)]).toEqual([3, false]);
    expect(rig.stack.provider.turns.at(-1).text.split(SECRET)).toHaveLength(4);
  });

  it("the Jev key and the provider's key each go only to their own service", async () => {
    const headers = { ...as('ann').headers, 'x-api-key': 'provider-key' };
    await rig.stack.agent('messages', { headers }).say(fresh()).step();
    const [toJev, toProvider] = [rig.jev.requests, rig.stack.provider.requests].map((sent) =>
      JSON.stringify(sent),
    );
    const keysIn = (sent) => [JEV_KEY, 'provider-key', KEYS.ann].filter((key) => sent.includes(key));
    expect([keysIn(toJev), keysIn(toProvider)]).toEqual([[JEV_KEY], ['provider-key']]);
  });

  it('a member sees exactly what their own last request sent, and no one else does', async () => {
    await rig.stack
      .agent('messages', { ...as('ann'), system: skillsOf(3) })
      .say(fresh())
      .step();
    const bodies = rig.jev.requests.map(({ text }) => text);
    await waitFor('both calls', async () => (await lastQuestion('ann')).bodies.length === 2);
    expect([(await lastQuestion('ann')).bodies, await lastQuestion('bob')]).toEqual([bodies, null]);
  });
});
