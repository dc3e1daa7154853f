/** HTML or SVG that is safe to put in a page. Only `html` makes one from values. */
export class Markup {
  constructor(readonly source: string) {}
}

export type Content = Markup | string | number | undefined | false | readonly Content[];

/** A template tag that escapes its values for elements and quoted attributes, unless they are already `Markup`. */
export function html(parts: TemplateStringsArray, ...values: readonly Content[]): Markup {
  return new Markup(parts.reduce((source, part, at) => source + render(values[at - 1]) + part));
}

function render(content: Content): string {
  if (content === undefined || content === false) return '';
  if (content instanceof Markup) return content.source;
  if (typeof content === 'object') return content.map(render).join('');
  return String(content).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
