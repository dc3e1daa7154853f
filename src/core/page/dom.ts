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
  return populate(document.createElement(tag), attributes, children);
}

export function shape(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return populate(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/** Leaves unchanged text alone, so that a screen reader does not say it again. */
export function setText(target: Element, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

function populate<Target extends Element>(target: Target, attributes: Attributes, children: Child[]): Target {
  for (const [name, value] of Object.entries(attributes)) target.setAttribute(name, String(value));
  target.append(...children);
  return target;
}
