// DOM helpers for the console's page and the camera's. Code in a `page` folder runs in the browser.
type Attributes = Readonly<Record<string, string | number>>;
/** A string always becomes text, so nothing that a bot says can be markup. */
type Child = Node | string;

export function byId<Found extends Element = HTMLElement>(id: string): Found {
  const found = document.querySelector<Found>(`#${id}`);
  if (found) return found;
  throw new Error(`The page has no #${id}`);
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return filled(document.createElement(tag), attributes, children);
}

export function shape(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return filled(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/** Leaves unchanged text alone, so that a screen reader does not say it again. */
export function setText(target: Element, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

function filled<Made extends Element>(made: Made, attributes: Attributes, children: Child[]): Made {
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}
