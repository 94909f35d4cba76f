// Strings become text nodes here, so users' text is never parsed as markup.

type Attributes = Record<string, string | number | undefined>;
export type Child = Node | string;

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return filled(document.createElement(tag), attributes, children);
}

export function svg(tag: keyof SVGElementTagNameMap, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function filled<Made extends Element>(element: Made, attributes: Attributes, children: Child[]): Made {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) element.setAttribute(name, String(value));
  }
  element.append(...children);
  return element;
}

export function byId<Found extends HTMLElement = HTMLElement>(id: string): Found {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no element #${id}.`);
  return element as Found;
}

export function button(label: string, onClick: () => void): HTMLButtonElement {
  const element = html("button", { type: "button" }, label);
  element.addEventListener("click", onClick);
  return element;
}

/** Fills a menu with `[value, label]` entries. */
export function fillMenu(menu: HTMLSelectElement, entries: [string, string][]): void {
  menu.replaceChildren(...entries.map(([value, label]) => html("option", { value }, label)));
}

export function checkRadio(group: HTMLElement, value: string): void {
  for (const radio of group.querySelectorAll("input")) radio.checked = radio.value === value;
}

export function onRadioChange(group: HTMLElement, listener: (value: string) => void): void {
  group.addEventListener("change", ({ target }) => listener((target as HTMLInputElement).value));
}
