import { existsSync } from 'node:fs';
import { UserError } from '@jev/config';
import { loadModelTable } from '@jev/economics';
import { findTranscripts, usualFolders } from '@jev/transcripts';
import { Estimator } from '@jev/transcripts/estimate';
import { withProgress } from '@jev/transcripts/progress';
import { parseCommand } from '../arguments.ts';
import { estimateText } from '../offline/estimate-view.ts';
import { write } from '../pre-router/output.ts';

const USAGE = `Usage: jev estimate [PATH…] [--json]

Shows what saved Claude Code and Codex sessions cost, and what they would have cost through the
gateway. PATH is a transcript or a folder of them; by default, where those two save yours.
It needs no key, and sends nothing anywhere.`;

export async function run(args: string[]): Promise<void> {
  const { values, positionals, settings } = parseCommand(args, USAGE, { json: { type: 'boolean' } });
  const places = positionals.length > 0 ? positionals : usualFolders(process.env);
  const files = findTranscripts(
    positionals.length > 0 ? places : places.filter((folder) => existsSync(folder)),
  );
  const estimator = new Estimator(loadModelTable(settings.configDirectory));
  await withProgress(files, (path) => estimator.addFile(path));

  const estimate = estimator.result();
  if (estimate.transcripts === 0) {
    throw new UserError(
      files.length === 1
        ? estimate.skipped.at(-1)!
        : `there is no Claude Code or Codex transcript with usage in ${places.join(', ')}`,
    );
  }
  write(`${values.json ? JSON.stringify(estimate) : estimateText(estimate)}\n`);
}
