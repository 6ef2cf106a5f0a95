import { launchCommand } from '../launchers/launch-command.ts';

export const run = launchCommand('gemini');
