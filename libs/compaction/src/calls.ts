import type { Call, Tool } from '@jev/conversation';
import type { Source } from './reuse.ts';

// Claude Code says mcp__jev__recall, opencode jev_recall, Gemini CLI mcp_jev_recall; Codex uses a namespace.
const RECALL = /^([\w-]*_)?jev_+recall$/;

export const isRecall = ({ name, namespace }: Pick<Call, 'name' | 'namespace'>): boolean =>
  name.endsWith('recall') && RECALL.test(namespace ? `${namespace}_${name}` : name);

/** What this client calls `recall`, if the model can see it. */
export const recallToolOf = (tools: readonly Tool[]): string | undefined =>
  tools.find((tool) => !tool.isDeferred && isRecall(tool))?.name;

const FILE_READERS = /^(read|read_file|read_many_files|view)$/i;
const FILE_FINDERS = /^(grep|glob|ls|list|list_directory|grep_search|search_file_content)$/i;
const SHELLS = /^(bash|shell|shell_command|exec_command|run_shell_command)$/i;
const SUBAGENTS = /^(task|agent|taskoutput|wait_agent|close_agent)$/i;
const PRINTS_FILE = /\b(sed -n|cat|nl) /;
const PLAIN_READ = /^(cat|head|tail|nl|ls|wc|grep|rg|sed -n '?\d+(,\d+)?p'?)( |$)/;
// Anything that could write, run another program or wait for more: redirection, substitution, --pre, -e, -f, -i.
const BEYOND_READING = /[<>`$;&\n]|--pre|--in-place|--follow|--expression| -[a-z]*[eif]/i;

/** What kind of text the call returns. `input` is its arguments. */
export function sourceOf({ name }: Call, input: string): Source {
  if (FILE_READERS.test(name)) return 'opened';
  return SUBAGENTS.test(name) ? 'report' : PRINTS_FILE.test(input) ? 'printed' : 'other';
}

function commandOf(input: string): unknown {
  try {
    const { command, cmd } = JSON.parse(input);
    return command ?? cmd;
  } catch {
    return undefined;
  }
}

/** Whether making the call again is sure to change nothing. */
export function isRepeatableRead({ name }: Call, input: string): boolean {
  if (FILE_READERS.test(name) || FILE_FINDERS.test(name)) return true;
  const command = SHELLS.test(name) && commandOf(input);
  return (
    typeof command === 'string' &&
    !BEYOND_READING.test(command) &&
    command.split('|').every((stage) => PLAIN_READ.test(stage.trim()))
  );
}
