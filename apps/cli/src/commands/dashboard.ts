import { openInBrowser } from '@jev/insights/browser';
import { connectGateway } from '@jev/launcher/gateway';
import { LOCAL_HELP, parseOptions } from '../insights/options.ts';

const USAGE = `Usage: jev dashboard [options]

Opens the gateway's dashboard in your browser.

  --print   Only print the address
  --local   ${LOCAL_HELP}`;

export async function run(args: string[]): Promise<void> {
  const { values, settings } = parseOptions(args, USAGE, {
    print: { type: 'boolean' },
    local: { type: 'boolean' },
  });
  const gateway = await connectGateway(settings, { start: true, local: values.local });
  const url = `${gateway.url}/dashboard`;
  console.log(url);
  if (!values.print) openInBrowser(url);
}
