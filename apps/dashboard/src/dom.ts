export type Child = Node | string | false | undefined;

type Tags = HTMLElementTagNameMap;

const present = (children: readonly Child[]) => children.filter((child): child is Node | string => !!child);

/** Makes an element. A string child is always text, so no name can become markup. */
export function h<Tag extends keyof Tags>(
  tag: Tag,
  properties: Partial<Tags[Tag]> | string,
  ...children: Child[]
): Tags[Tag] {
  const element = document.createElement(tag);
  Object.assign(element, typeof properties === 'string' ? { className: properties } : properties);
  element.append(...present(children));
  return element;
}

export const byId = <Found extends HTMLElement>(id: string): Found => document.getElementById(id) as Found;

const shown = new WeakMap<HTMLElement, string>();

/** Redraws only when the data has changed, and then keeps the focus and scrolling where they were. */
export function draw<Data>(slot: HTMLElement, data: Data, view: (data: Data) => Child[]): void {
  const signature = JSON.stringify(data);
  if (shown.get(slot) === signature) return;
  shown.set(slot, signature);

  const scrollers = () => [...slot.querySelectorAll('.scroll')];
  const buttons = () => [...slot.querySelectorAll('button')];
  const offsets = scrollers().map(({ scrollLeft, scrollTop }) => ({ left: scrollLeft, top: scrollTop }));
  const focused = buttons().find((button) => button === document.activeElement)?.value;
  slot.replaceChildren(...present(view(data)));
  scrollers().forEach((scroller, index) => scroller.scrollTo(offsets[index]));
  if (focused)
    buttons()
      .find((button) => button.value === focused)
      ?.focus({ preventScroll: true });
}
