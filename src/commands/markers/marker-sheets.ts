import type { FloorMarker } from '../../config/camera.js';
import { DEGREE, ORIGIN, type Pose, relative } from '../../core/geometry.js';
import { html, type Markup } from '../../files/html/markup.js';
import type { RobotMarker } from '../../vision/layout.js';
import { arrow, inMillimetres, SHEET, sheet } from './sheet.js';

/** The white margin that the detector needs: one cell wide, but at most 12 mm. */
const QUIET_ZONE = { cells: 1, most: 12 };
/** The width in millimetres of the band outside the quiet zone, for ticks and arrows. */
const BAND = 8;
const CENTRE = { x: SHEET.width / 2, y: 128 };
export const LARGEST_MARKER = SHEET.width - 2 * (QUIET_ZONE.most + BAND);

type Cells = readonly (readonly boolean[])[];

export function floorSheet({ id, x, y, heading }: FloorMarker, size: number, cells: Cells): Markup {
  const [side, edge] = [inMillimetres(size), edgeOf(size, cells)];
  const way = heading === 0 ? 'along +x' : `${Math.round(heading / DEGREE)}° anticlockwise from +x`;
  const notes = [
    `Tape it flat, with its centre at x ${inMillimetres(x)} mm, y ${inMillimetres(y)} mm, and its arrow ${way}.`,
    `The four ticks point at its centre. The black square is ${side} mm.`,
  ];
  const drawing = html`${square(cells, side)}${ticks(edge, ORIGIN)}${arrow(edge + BAND, 0, BAND)}`;
  return sheet(`Floor marker ${id}`, notes, centred(drawing));
}

/** The marker is drawn as it sits on a robot that faces the page's right. `mount` is its pose on the robot. */
export function robotSheet({ name, id, size, height }: RobotMarker, mount: Pose, cells: Cells): Markup {
  const [side, edge] = [inMillimetres(size), edgeOf(size, cells)];
  const axle = relative(mount, ORIGIN);
  const wheels = { x: inMillimetres(axle.x), y: -inMillimetres(axle.y), heading: -axle.heading };
  const offset = (length: number, ways: string[]): string =>
    `${Math.abs(inMillimetres(length))} mm ${ways[Number(length < 0)]}`;
  const notes = [
    `Cut along the dashes, and fix it flat and level on the robot, ${inMillimetres(height)} mm above the floor.`,
    "The arrow is the robot's front. The ticks' lines cross over the point between its wheels.",
    `The black square is ${side} mm. Its centre is ${offset(mount.x, ['ahead of', 'behind'])} that point, and ${offset(mount.y, ['left', 'right'])} of it.`,
  ];
  const cut = edge + BAND - 0.2;
  const ahead = edge / Math.max(Math.abs(Math.cos(wheels.heading)), Math.abs(Math.sin(wheels.heading)));
  const drawing = html`${square(cells, side)}${ticks(edge, wheels)}
<rect x="${-cut}" y="${-cut}" width="${2 * cut}" height="${2 * cut}" class="thin" stroke-dasharray="2 1.5"/>
<g transform="rotate(${wheels.heading / DEGREE})">${arrow(ahead + BAND - 1, 0, BAND - 1)}
<text transform="translate(${ahead + 2.5} 3) rotate(90)">FRONT</text></g>
<text x="${-edge}" y="${-edge - 2.5}">${name}</text>`;
  return sheet(`Robot ${name}: marker ${id}`, notes, centred(drawing));
}

/** From the centre to the end of the quiet zone. */
function edgeOf(size: number, cells: Cells): number {
  const side = inMillimetres(size);
  return side / 2 + Math.min(QUIET_ZONE.most, (QUIET_ZONE.cells * side) / cells.length);
}

function centred(drawing: Markup): Markup {
  return html`<g transform="translate(${CENTRE.x} ${CENTRE.y})">${drawing}</g>`;
}

/** One path for all the black, so that no seam shows between cells. */
function square(cells: Cells, side: number): Markup {
  const black = cells.flatMap((row, y) => row.flatMap((isWhite, x) => (isWhite ? [] : `M${x} ${y}h1v1h-1z`)));
  return html`<path transform="translate(${-side / 2} ${-side / 2}) scale(${side / cells.length})" d="${black.join('')}"/>`;
}

/** The two lines through `cross`, where they pass through the band outside the quiet zone. */
function ticks(edge: number, cross: Pose): Markup {
  const strokes: string[] = [];
  for (const angle of [cross.heading, cross.heading + Math.PI / 2]) {
    const at = (along: number): number[] => [
      cross.x + along * Math.cos(angle),
      cross.y + along * Math.sin(angle),
    ];
    const isInBand = (along: number): boolean => {
      const out = Math.max(...at(along).map(Math.abs)) - edge;
      return out >= 0 && out <= BAND - 1;
    };
    for (let along = -SHEET.height; along < SHEET.height; along++) {
      if (isInBand(along) && isInBand(along + 1))
        strokes.push(
          `M${at(along).map((value) => value.toFixed(2))}L${at(along + 1).map((value) => value.toFixed(2))}`,
        );
    }
  }
  return html`<path d="${strokes.join('')}" class="line"/>`;
}
