import { SETTING_GROUPS } from './resolve.ts';
import { fileKeyOf, type Setting } from './setting.ts';

/** A default as one would type it. */
export function defaultOf({ fallback }: Setting): string {
  if (typeof fallback === 'boolean') return fallback ? 'on' : 'off';
  return String(fallback ?? '');
}

const entryOf = (each: Setting) =>
  `# ${each.about} (${each.kind.accepts}).\n${`# ${fileKeyOf(each)}: ${defaultOf(each)}`.trimEnd()}\n`;

/** A config.yaml with every setting commented out, so that it changes nothing until it is edited. */
export function configTemplate(): string {
  const groups = Object.entries(SETTING_GROUPS).map(
    ([title, group]) => `### ${title}\n\n${Object.values(group).map(entryOf).join('\n')}`,
  );
  const heading = `# How jev runs. Each setting shows its default; remove the "# " before one to change it.
# Flags and variables win over this file: timeout_ms is also --timeout-ms and JEV_TIMEOUT_MS.
`;
  return [heading, ...groups].join('\n');
}
