/** At most `limit` characters. It cuts between words, so that no half of a name, key or emoji is left. */
export function clip(text: string, limit: number): string {
  if (text.length <= limit) return text;
  let end = limit - 1;
  while (end > 0 && /[\w+/=.-]/.test(text[end]!)) end--;
  return `${text.slice(0, end).replace(/[\uD800-\uDBFF]$/, '')}…`;
}
