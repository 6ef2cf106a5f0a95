/** Takes an option's values out of an agent's arguments: `--name value`, `--name=value`, `-n value` or `-nvalue`. */
export function takeOption(
  args: readonly string[],
  ...names: string[]
): { values: string[]; rest: string[] } {
  const values: string[] = [];
  const rest: string[] = [];
  for (let index = 0; index < args.length; index++) {
    const arg = args[index]!;
    if (arg === '--') return { values, rest: [...rest, ...args.slice(index)] };
    const joined = names.find(
      (name) => arg !== name && arg.startsWith(name.length === 2 ? name : `${name}=`),
    );
    if (joined) values.push(arg.slice(joined.length).replace(/^=/, ''));
    else if (names.includes(arg) && index + 1 < args.length) values.push(args[++index]!);
    else rest.push(arg);
  }
  return { values, rest };
}

export const optionValue = (args: readonly string[], ...names: string[]): string | undefined =>
  takeOption(args, ...names).values.at(-1);

export const hasFlag = (args: readonly string[], ...names: string[]): boolean =>
  args.slice(0, args.includes('--') ? args.indexOf('--') : undefined).some((arg) => names.includes(arg));

export const isTrue = (variable: unknown): boolean => /^(1|true|yes|on)$/i.test(`${variable}`);

/** Adds our headers to a user's `name: value` list, less those that an enclosing launch put there. */
export function withHeaders(
  own: string | undefined,
  ours: Record<string, string>,
  separator: string,
): string {
  const kept = (own ?? '')
    .split(separator)
    .filter((header) => header && !/^\s*x-jev-(key|repository):/i.test(header));
  return [...kept, ...Object.entries(ours).map(([name, value]) => `${name}: ${value}`)].join(separator);
}
