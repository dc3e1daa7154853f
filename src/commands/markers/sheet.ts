// One printed page. Its lengths are in millimetres, with y down.
import { rounded } from '../../core/geometry.js';
import { type Content, html, type Markup } from '../../files/html/markup.js';

/** What fits on both A4 and Letter, inside a printer's margins. */
export const SHEET = { width: 190, height: 250 };
const RULER = { length: 150, top: 234 };

/** A page with its title and notes at the top, and at the bottom a ruler for checking the print scale. */
export function sheet(title: string, notes: readonly string[], drawing: Content): Markup {
  const { width, height } = SHEET;
  return html`<svg width="${width}mm" height="${height}mm" viewBox="0 0 ${width} ${height}">
<text y="7" class="title">${title}</text>
${notes.map((note, line) => html`<text y="${14 + 5 * line}">${note}</text>`)}
${drawing}
${ruler()}
</svg>
`;
}

function ruler(): Markup {
  const { length, top } = RULER;
  const marks = Array.from(
    { length: length + 1 },
    (_, at) => `M${at} 0v${at % 10 === 0 ? 4 : at % 5 === 0 ? 3 : 1.8}`,
  );
  const numbers = [0, 50, 100, length].map((at) => html`<text x="${at}" y="8" class="middle">${at}</text>`);
  return html`<g transform="translate(${(SHEET.width - length) / 2} ${top})">
<path d="M0 0H${length}${marks.join('')}" class="thin"/>${numbers}
<text x="${length / 2}" y="14" class="middle">This ruler must measure ${length} mm. If not, print again at 100%, with "fit to page" off.</text>
</g>`;
}

/** An arrow to the right, whose tip is at x, y. */
export function arrow(x: number, y: number, length: number): Markup {
  return html`<path d="M${x - length} ${y}H${x - 2}" class="line"/><path d="M${x} ${y}l-3 -1.5v3z"/>`;
}

export function inMillimetres(metres: number): number {
  return rounded(1000 * metres, 1);
}
