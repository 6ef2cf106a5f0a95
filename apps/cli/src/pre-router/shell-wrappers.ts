import { isDashedText } from '../dashed-text.ts';

const posixQuoted = (text: string) => `'${text.replaceAll("'", `'\\''`)}'`;
const fishQuoted = (text: string) => `'${text.replace(/['\\]/g, '\\$&')}'`;

// With "function", an alias of the same name is not expanded in the definition.
const posix = {
  quoted: posixQuoted,
  define: (name: string, command: string) => `function ${name} {\n  ${command} "$@"\n}\n`,
};

export const SHELLS = {
  bash: posix,
  zsh: posix,
  fish: {
    quoted: fishQuoted,
    define: (name: string, command: string) => `function ${name}\n  ${command} $argv\nend\n`,
  },
};

/** The wrappers pass their arguments on unread, so no prompt is ever evaluated by the shell. */
export function wrappersFor(shell: keyof typeof SHELLS, options: readonly string[]): string {
  const { quoted, define } = SHELLS[shell];
  return ['claude', 'codex']
    .map((name) => define(name, ['command jev run', ...options.map(quoted), '--typed', name, '--'].join(' ')))
    .join('');
}

/** One argument that is no option or slash command. A lone ASCII word may be one of the agent's own commands. */
export function isPlainPrompt([text = '', ...others]: readonly string[]): boolean {
  if (others.length) return false;
  return isDashedText(text) || (!/^(-|\/\S+(\s|$))/.test(text) && /[^!-~]/.test(text.trim()));
}
