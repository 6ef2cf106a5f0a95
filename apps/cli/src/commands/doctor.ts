import { diagnose, type Finding } from '@jev/launcher/doctor';
import { checkPlugin } from '@jev/plugin';
import { parseCommand } from '../arguments.ts';

const USAGE = `Usage: jev doctor [--json]

Checks the port, the agents and their logins, the Jev key, Redis and its workers, the plugin,
and settings that would bypass the gateway. Exits with 1 if a check fails.`;

function print(findings: Finding[]): void {
  const width = Math.max(...findings.map(({ subject }) => subject.length));
  for (const { state, subject, detail, fix } of findings) {
    console.log(`${(state === 'fail' ? 'FAIL' : state).padEnd(4)}  ${subject.padEnd(width)}  ${detail}`);
    if (fix) console.log(`${' '.repeat(width + 8)}Fix: ${fix}`);
  }
}

export async function run(args: string[]): Promise<number> {
  const { values, settings } = parseCommand(args, USAGE, { json: { type: 'boolean' } });
  const findings = await diagnose(settings, checkPlugin);
  if (values.json) console.log(JSON.stringify(findings, null, 2));
  else print(findings);
  return Number(findings.some(({ state }) => state === 'fail'));
}
