import { serveOverStdio } from '@jev/recall';
import { findOriginal } from '@jev/recall/stores';
import { parseCommand } from '../arguments.ts';

const USAGE = `Usage: jev mcp

Serves the recall tool to an MCP client over standard input and output. Originals come from the
gateway, which is started at the first call if none is running.`;

export async function run(args: string[]): Promise<void> {
  const { settings } = parseCommand(args, USAGE, {});
  serveOverStdio((id) => findOriginal(settings, id));
}
