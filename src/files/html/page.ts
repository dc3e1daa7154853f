import { type Content, html, Markup } from './markup.js';

const STYLE = new Markup(`
:root { color-scheme: light dark; --faint: #8883; --c0: #2a74c9; --c1: #d9661f; --c2: #2c9a62; --c3: #9a5cc4; --c4: #888 }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 1000px; margin: 2em auto; padding: 0 1em; overflow-wrap: break-word }
td:first-child { overflow-wrap: anywhere; min-width: 6em }
h2 { margin-top: 2em; border-bottom: 1px solid var(--faint) }
table { border-collapse: collapse; margin: 1em 0; font-variant-numeric: tabular-nums }
th, td { padding: .2em .8em; text-align: right; border-bottom: 1px solid var(--faint) }
th:first-child, td:first-child { text-align: left; padding-left: 0 }
figure { display: inline-block; vertical-align: top; width: 480px; max-width: 100%; margin: .8em 14px .8em 0 }
figcaption { font-weight: 600 }
svg { width: 100%; font-size: 12px } svg text { fill: currentColor }
table code { display: block; text-align: left; font-size: 12px }
.verdict { margin: 1em 0; padding: .6em 1em; background: var(--faint); border-left: 6px solid var(--c2) }
.verdict.bad { border-color: #c4161c } .verdict strong { font-size: 1.25em } .verdict p { margin: .4em 0 0 }
.table { overflow-x: auto }
.legend span { font-size: 13px; margin-right: 1em; white-space: nowrap }
`);

/**
 * A self-contained page, whose security policy forbids scripts and downloads. `style` is trusted CSS, and is not
 * escaped.
 */
export function page(title: string, body: Content, style = ''): string {
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
<style>${STYLE}${new Markup(style)}</style>
<h1>${title}</h1>
${body}
</html>
`.source;
}

/** The first row is the header. */
export function htmlTable([header, ...rows]: readonly (readonly Content[])[]): Markup {
  return html`<div class="table"><table>
<tr>${header.map((cell) => html`<th scope="col">${cell}</th>`)}</tr>
${rows.map((row) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}</tr>\n`)}</table></div>`;
}
