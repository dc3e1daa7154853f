import { rayToCorners } from './face.js';
import { DEGREE, type Point, wrapAngle } from './geometry.js';
import type { Radians } from './units.js';
import type { Walls } from './walls.js';

// V8 folds a constant into the loops below only if it is not exported.
const CIRCLE = 360;
export const RAYS = CIRCLE;

/** Painting one cell of the index costs about as much as casting this many rays. */
const CASTS_PER_CELL = 1;
/** More than `roughDegrees` is ever wrong by. */
const ROUGHNESS = 0.25;

const COS = Float64Array.from({ length: CIRCLE }, (_, ray) => Math.cos(ray * DEGREE));
const SIN = Float64Array.from({ length: CIRCLE }, (_, ray) => Math.sin(ray * DEGREE));

// Scratch space for the scan under way.
const rayX = new Float64Array(CIRCLE);
const rayY = new Float64Array(CIRCLE);
const unsettled = new Int32Array(CIRCLE);

/**
 * Fills `out` with 360 exact ranges, one degree apart anticlockwise from `firstRay`; Infinity for no hit.
 *
 * Each face paints the rays that it spans, ring by ring of the index outwards. A ray is settled once it
 * ends inside the rings painted so far. The last few, which look down long corridors, are cast singly.
 */
export function scanWalls(walls: Walls, x: number, y: number, firstRay: Radians, out: Float64Array): void {
  const { index, bounds } = walls;
  const { cellSize } = index;
  const firstDegrees = wrapAngle(firstRay) / DEGREE;
  aimRays(firstRay);
  out.fill(Infinity);
  index.beginSearch();

  const column = index.column(x);
  const row = index.row(y);
  const cellLeft = bounds.minX + column * cellSize - x;
  const cellBottom = bounds.minY + row * cellSize - y;
  paintRow(walls, row, column, column, x, y, firstDegrees, out);
  let open = CIRCLE;
  for (let ring = 1; open > 8 * ring * CASTS_PER_CELL; ring++) {
    paintRow(walls, row - ring, column - ring, column + ring, x, y, firstDegrees, out);
    paintRow(walls, row + ring, column - ring, column + ring, x, y, firstDegrees, out);
    for (let between = row - ring + 1; between < row + ring; between++) {
      paintRow(walls, between, column - ring, column - ring, x, y, firstDegrees, out);
      paintRow(walls, between, column + ring, column + ring, x, y, firstDegrees, out);
    }
    const middleX = cellLeft + cellSize / 2;
    const middleY = cellBottom + cellSize / 2;
    const painted = (ring + 0.5) * cellSize;
    const before = open;
    open = 0;
    for (let at = 0; at < before; at++) {
      const ray = unsettled[at];
      const settled =
        Math.abs(out[ray] * rayX[ray] - middleX) <= painted &&
        Math.abs(out[ray] * rayY[ray] - middleY) <= painted;
      if (!settled) unsettled[open++] = ray;
    }
  }
  for (let at = 0; at < open; at++) {
    const ray = unsettled[at];
    out[ray] = walls.cast(x, y, rayX[ray], rayY[ray]);
  }
}

/** How far a ray with a unit direction runs before it meets a disc: 0 from inside, Infinity for a miss. */
export function rayToDisc(
  x: number,
  y: number,
  dx: number,
  dy: number,
  centre: Point,
  radius: number,
): number {
  const along = (centre.x - x) * dx + (centre.y - y) * dy;
  const aside = (centre.y - y) * dx - (centre.x - x) * dy;
  if (Math.abs(aside) > radius) return Infinity;
  const halfChord = Math.sqrt(radius * radius - aside * aside);
  return along + halfChord < 0 ? Infinity : Math.max(0, along - halfChord);
}

function aimRays(firstRay: Radians): void {
  const cos = Math.cos(firstRay);
  const sin = Math.sin(firstRay);
  for (let ray = 0; ray < CIRCLE; ray++) {
    rayX[ray] = cos * COS[ray] - sin * SIN[ray];
    rayY[ray] = sin * COS[ray] + cos * SIN[ray];
    unsettled[ray] = ray;
  }
}

/** Lets each face in these cells paint the rays that it spans. */
function paintRow(
  { index }: Walls,
  row: number,
  firstColumn: number,
  lastColumn: number,
  x: number,
  y: number,
  firstDegrees: number,
  out: Float64Array,
): void {
  const { columns, rows, starts, members, corners } = index;
  if (row < 0 || row >= rows || lastColumn < 0 || firstColumn >= columns) return;
  const end = starts[row * columns + Math.min(lastColumn + 1, columns)];
  for (let member = starts[row * columns + Math.max(firstColumn, 0)]; member < end; member++) {
    const ax = corners[4 * member] - x;
    const ay = corners[4 * member + 1] - y;
    const bx = corners[4 * member + 2] - x;
    const by = corners[4 * member + 3] - y;
    const ex = bx - ax;
    const ey = by - ay;
    const facing = ax * ey - ay * ex;
    if (facing < 0 || !index.isNew(members[member])) continue;

    const from = roughDegrees(ax, ay) - firstDegrees + 2 * CIRCLE;
    let to = roughDegrees(bx, by) - firstDegrees + 2 * CIRCLE;
    if (to < from - 90) to += CIRCLE;
    const first = (from - ROUGHNESS + 1) | 0;
    const last = (to + ROUGHNESS) | 0;
    for (let at = first, ray = first % CIRCLE; at <= last; at++, ray = ray === CIRCLE - 1 ? 0 : ray + 1) {
      // Only the two outermost rays can miss.
      const range =
        at === first || at === last
          ? rayToCorners(rayX[ray], rayY[ray], ax, ay, bx, by)
          : facing / (rayX[ray] * ey - rayY[ray] * ex);
      if (range < out[ray]) out[ray] = range;
    }
  }
}

/** `atan2` in degrees, several times faster and good to 0.22°. */
function roughDegrees(x: number, y: number): number {
  const across = Math.abs(x);
  const up = Math.abs(y);
  const slope = across > up ? up / across : across / (up || 1);
  const octant = slope * (45 + 15.64 * (1 - slope));
  const quadrant = across > up ? octant : 90 - octant;
  const half = x < 0 ? 180 - quadrant : quadrant;
  return y < 0 ? -half : half;
}
