import { connectGateway, logPath, VENDOR_URLS, type GatewayStatus } from '@jev/launcher/gateway';
import { WHAT_IS_OFF, WHAT_IS_SENT } from '@jev/jev-client/notice';
import { parseCommand } from '../arguments.ts';

const USAGE = `Usage: jev status [--json] [--local]

Shows whether the gateway runs, and what is on. Exits with 1 if it does not.

  --local  Ask your own gateway, even if JEV_GATEWAY_URL names the team's`;

function describe(status: GatewayStatus): [name: string, text: string][] {
  const { version, pid, startedAt, ledger, workers, jevHost } = status;
  return [
    ['Process', `version ${version}, pid ${pid}, since ${startedAt}`],
    ['Member', status.member],
    ['Routing', status.routing],
    ['Compaction', status.compaction],
    ['Jev', jevHost ? `${jevHost} is sent ${WHAT_IS_SENT}` : `no key, so ${WHAT_IS_OFF}`],
    [
      'Ledger',
      ledger === 'redis'
        ? `Redis, with ${workers.routing} routing and ${workers.compaction} compaction workers`
        : ledger,
    ],
    ['Upstreams', Object.values({ ...VENDOR_URLS, ...status.upstreams }).join(', ')],
  ];
}

export async function run(args: string[]): Promise<void> {
  const { values, settings } = parseCommand(args, USAGE, {
    json: { type: 'boolean' },
    local: { type: 'boolean' },
  });
  const gateway = await connectGateway(settings, { local: values.local });
  const status = await gateway.status();
  if (values.json) return console.log(JSON.stringify({ url: gateway.url, ...status }, null, 2));
  const rows = [['Gateway', `running at ${gateway.url}`], ...describe(status)];
  if (status.isBackground) rows.push(['Log', logPath(settings.home)]);
  for (const [name, text] of rows) console.log(`${name!.padEnd(12)}${text}`);
}
