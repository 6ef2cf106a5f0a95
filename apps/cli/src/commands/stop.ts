import { stopLocalGateway } from '@jev/launcher/gateway';
import { parseCommand } from '../arguments.ts';

const USAGE = 'Usage: jev stop\n\nStops your own gateway, once its open replies have finished.';

const OUTCOMES = {
  stopped: 'The gateway has stopped.',
  draining: 'The gateway takes no more requests, and will stop when its open replies have finished.',
  absent: 'No gateway of yours is running.',
};

export async function run(args: string[]): Promise<void> {
  console.log(OUTCOMES[await stopLocalGateway(parseCommand(args, USAGE, {}).settings)]);
}
