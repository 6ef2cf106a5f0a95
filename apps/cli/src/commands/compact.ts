import { UserError } from '@jev/config';
import { compactForRecall, keepOriginals } from '@jev/library/with-recall';
import { openSavedFile, saveCopy } from '@jev/transcripts';
import { parseCommand } from '../arguments.ts';
import { decisionLines, howToResume, summaryOf } from '../offline/compact-view.ts';
import { note, write } from '../pre-router/output.ts';

const USAGE = `Usage: jev compact FILE [--output FILE] [--instructions TEXT] [--dry-run] [--json]

Writes a copy of a Claude Code or Codex transcript, or of a JSON array of messages, in which old
tool results are stubs. FILE stays as it is, and the originals are stored for recall.

  -o, --output FILE    Where the copy goes; by default beside FILE, where its client finds it
  --instructions TEXT  What matters from here on; Jev weighs it, if you have a key
  --dry-run            Show the decisions, but write and store nothing
  --json               Print the library's result`;

export async function run(args: string[]): Promise<void> {
  const { values, positionals, settings } = parseCommand(args, USAGE, {
    output: { type: 'string', short: 'o' },
    instructions: { type: 'string' },
    'dry-run': { type: 'boolean' },
    json: { type: 'boolean' },
  });
  if (positionals.length !== 1) throw new UserError('compact takes one file', 2);
  const file = await openSavedFile(positionals[0]!, note);
  const agent = file.session && (file.session.client === 'codex' ? 'codex' : 'claude');
  const context = { settings, agent, cwd: file.session?.cwd ?? process.cwd(), tell: note } as const;
  const result = await compactForRecall(file.messages, { instructions: values.instructions }, context);

  const closing = [summaryOf(result)];
  if (!values['dry-run'] && (result.originals.length > 0 || values.output)) {
    const copy = await file.copyWith(result);
    const path = values.output ?? copy.path;
    await saveCopy(path, copy.content, () => keepOriginals(result, context));
    closing.push(`Wrote ${path}`, ...howToResume(file.session, copy, path));
  }
  if (values.json) console.error(closing.join('\n'));
  write(
    `${values.json ? JSON.stringify(result) : [...decisionLines(file.messages, result), ...closing].join('\n')}\n`,
  );
}
