import escapeHtml from 'escape-html';

export class Markup {
  constructor(readonly text: string) {}
}

type Value = string | number | Markup | readonly Value[];

function render(value: Value): string {
  if (value instanceof Markup) return value.text;
  return typeof value === 'object' ? value.map(render).join('') : escapeHtml(String(value));
}

/** A template in which every value is text, unless it came from this template too. */
export const markup = (strings: TemplateStringsArray, ...values: Value[]): Markup =>
  new Markup(String.raw({ raw: strings }, ...values.map(render)));
