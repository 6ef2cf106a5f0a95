/** A list item, or a sentence about a flag: it starts with a dash, but no option's name holds a space. */
export const isDashedText = (arg: string): boolean => /^(-|--[^=\s]*)\s/.test(arg);
