import { type Camera, floorSpan } from '../../config/camera.js';
import { DEGREE, distance, type Point } from '../../core/geometry.js';
import { html, type Markup } from '../../files/html/markup.js';
import { arrow, inMillimetres, SHEET, sheet } from './sheet.js';

/** In millimetres on the page. */
const MAP = { top: 42, width: 160, height: 88 };
const TABLE = { top: 150, row: 4.6, rows: 16, columns: [8, 24, 40, 54, 70, 86] };
const MARK = 6;

/** Where the floor's markers lie, seen from above, with the lengths to tape. */
export function planSheet(camera: Camera): Markup {
  const { places } = camera.floorMarkers;
  const { minX, minY, maxX, maxY } = floorSpan(camera);
  const scale = Math.min(MAP.width / (maxX - minX), MAP.height / (maxY - minY));
  const onPage = ({ x, y }: Point): Point => ({
    x: SHEET.width / 2 + scale * (x - (minX + maxX) / 2),
    y: MAP.top + MAP.height / 2 - scale * (y - (minY + maxY) / 2),
  });
  const [corner, middle] = [
    onPage({ x: minX, y: maxY }),
    onPage({ x: (minX + maxX) / 2, y: (minY + maxY) / 2 }),
  ];
  const marks = places.map((place) => {
    const { x, y } = onPage(place);
    return html`<g transform="translate(${x} ${y})"><g transform="rotate(${-place.heading / DEGREE})">${arrow(MARK + 2, 0, MARK)}
<rect x="${-MARK / 2}" y="${-MARK / 2}" width="${MARK}" height="${MARK}" class="line paper"/></g><text y="1.2" class="middle">${place.id}</text></g>`;
  });
  const notes = [
    `Seen from above. The markers' centres span ${inMillimetres(maxX - minX)} mm by ${inMillimetres(maxY - minY)} mm.`,
    `Hang the camera ${camera.height.toFixed(2)} m above the floor, so that all of them are in its picture.`,
    'Lay each to within about 3 mm. The distances from two of them keep the corners square.',
  ];
  const drawing = html`<rect x="${corner.x}" y="${corner.y}" width="${scale * (maxX - minX)}" height="${scale * (maxY - minY)}" class="thin" stroke-dasharray="2 1.5"/>
<g transform="translate(${middle.x} ${middle.y})">${arrow(15, 0, 15)}<text x="16" y="1.2">x</text>
<g transform="rotate(-90)">${arrow(15, 0, 15)}</g><text y="-17" class="middle">y</text></g>
${marks}${tableOf(camera)}`;
  return sheet('Where the floor markers lie', notes, drawing);
}

/**
 * Each marker's position, and its distances from two others, so that it can be laid by trilateration with a tape.
 * Those two are the first marker and the one farthest from it along one axis.
 */
function tableOf({ floorMarkers: { places } }: Camera): Markup[] {
  const [first] = places;
  const reach = ({ x, y }: Point): number => Math.abs(Math.abs(x - first.x) - Math.abs(y - first.y));
  const second = places.slice(1).reduce((best, place) => (reach(place) > reach(best) ? place : best));
  const header = ['id', 'x, mm', 'y, mm', 'arrow', `from ${first.id}`, `from ${second.id}`];
  const line = (cells: readonly (string | number)[], row: number, half: number): Markup[] =>
    cells.map(
      (cell, column) =>
        html`<text x="${(half * SHEET.width) / 2 + TABLE.columns[column]}" y="${TABLE.top + TABLE.row * row}" class="end">${cell}</text>`,
    );
  return places.flatMap((place, index) => {
    const [row, half] = [index % TABLE.rows, Math.floor(index / TABLE.rows)];
    const [x, y, ...away] = [place.x, place.y, distance(place, first), distance(place, second)].map(
      (length) => Math.round(1000 * length),
    );
    const cells = [place.id, x, y, `${Math.round(place.heading / DEGREE)}°`, ...away];
    return [...(row === 0 ? line(header, 0, half) : []), ...line(cells, row + 1, half)];
  });
}
