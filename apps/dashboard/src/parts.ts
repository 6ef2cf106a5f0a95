import { h, type Child } from './dom.ts';

export const note = (...children: Child[]) => h('p', 'muted', ...children);

export const empty = (...children: Child[]) => h('div', 'empty', h('p', {}, ...children));

export const badge = (text: string, tone = '') => h('span', `badge ${tone}`, text);

/** Titles that start with `>` head columns of numbers. */
export function table(titles: readonly string[], rows: readonly Child[][]): HTMLElement {
  const align = (column: number) => (titles[column]!.startsWith('>') ? 'number' : '');
  const head = h('tr', {}, ...titles.map((title, column) => h('th', align(column), title.replace(/^>/, ''))));
  const body = rows.map((row) => h('tr', {}, ...row.map((cell, column) => h('td', align(column), cell))));
  return h('div', 'scroll', h('table', {}, h('thead', {}, head), h('tbody', {}, ...body)));
}

/** A row of buttons, one of them pressed. Without `choose` they cannot be changed. */
export function choices<Value>(
  label: string,
  options: readonly (readonly [Value, string])[],
  chosen: Value,
  choose?: (value: Value) => void,
): HTMLElement {
  const buttons = options.map(([value, text]) =>
    h(
      'button',
      {
        value: `${label} ${text}`,
        ariaPressed: `${value === chosen}`,
        disabled: !choose,
        onclick: () => choose?.(value),
      },
      text,
    ),
  );
  return h('div', { className: 'choices', role: 'group', ariaLabel: label }, ...buttons);
}

export function clock(at: number): string {
  const isToday = new Date(at).toDateString() === new Date().toDateString();
  const day = isToday ? {} : ({ month: 'short', day: 'numeric' } as const);
  return new Date(at).toLocaleString(undefined, { ...day, hour: '2-digit', minute: '2-digit' });
}

export const shortId = (session: string) => h('code', { title: session }, session.slice(-6));
