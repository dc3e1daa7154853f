import { rayToCorners } from './face.js';
import type { FaceIndex } from './face-index.js';
import { approximateDegrees, type Point } from './geometry.js';
import * as scanRays from './scan-rays.js';
import type { Radians } from './units.js';
import type { Walls } from './walls.js';

// V8 loads an imported constant at every use, but compiles a local one in. This makes a scan a tenth faster.
const { RAYS, RAY_X, RAY_Y } = scanRays;

/** Rasterising one cell of the index costs about as much as casting this many rays. */
const CASTS_PER_CELL = 1;
/** In degrees. It is more than the largest error of `approximateDegrees`. */
const ANGLE_MARGIN = 0.25;
/** Replaces a zero divisor when the viewpoint is on a face. */
const TINY = 1e-200;

// Scratch space for the scan under way.
/**
 * A depth buffer of 1 / range for each ray. Along a face this is linear in the ray's direction, so it needs no
 * division.
 */
const inverseRanges = new Float64Array(RAYS);
const openRays = new Int32Array(RAYS);
const EVERY_RAY = Int32Array.from({ length: RAYS }, (_, ray) => ray);

/** Where a scan is taken from, and the direction of its first ray. */
interface Viewpoint extends Point {
  readonly cos: number;
  readonly sin: number;
}

/**
 * Fills `out` with 360 exact ranges, one degree apart anticlockwise from `firstRay`; Infinity for no hit.
 *
 * Faces are rasterised into a depth buffer, in rings of index cells from the viewpoint outwards. A ray is final once
 * it ends inside the rings done so far. The last few, which look down long corridors, are cast one by one.
 */
export function scanWalls(walls: Walls, x: number, y: number, firstRay: Radians, out: Float64Array): void {
  const { index } = walls;
  const cos = Math.cos(firstRay);
  const sin = Math.sin(firstRay);
  const viewpoint = { x, y, cos, sin };
  inverseRanges.fill(0);
  openRays.set(EVERY_RAY);
  index.beginSearch();

  const column = index.column(x);
  const row = index.row(y);
  rasteriseRow(index, viewpoint, row, column, column);
  let open = RAYS;
  for (let ring = 1; open > 8 * ring * CASTS_PER_CELL; ring++) {
    rasteriseRow(index, viewpoint, row - ring, column - ring, column + ring);
    rasteriseRow(index, viewpoint, row + ring, column - ring, column + ring);
    for (let between = row - ring + 1; between < row + ring; between++) {
      rasteriseRow(index, viewpoint, between, column - ring, column - ring);
      rasteriseRow(index, viewpoint, between, column + ring, column + ring);
    }
    open = closeRays(index, viewpoint, ring, open, out);
  }
  for (let at = 0; at < open; at++) {
    const ray = openRays[at];
    out[ray] = walls.cast(x, y, cos * RAY_X[ray] - sin * RAY_Y[ray], sin * RAY_X[ray] + cos * RAY_Y[ray]);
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

/** Writes out the ranges of the `open` rays, and returns how many of them end beyond this ring. */
function closeRays(
  index: FaceIndex,
  viewpoint: Viewpoint,
  ring: number,
  open: number,
  out: Float64Array,
): number {
  const { x, y, cos, sin } = viewpoint;
  const { bounds, cellSize } = index;
  const middleX = bounds.minX + (index.column(x) + 0.5) * cellSize - x;
  const middleY = bounds.minY + (index.row(y) + 0.5) * cellSize - y;
  const halfWidth = (ring + 0.5) * cellSize;
  const surelyInside = halfWidth - Math.max(Math.abs(middleX), Math.abs(middleY));
  let stillOpen = 0;
  for (let at = 0; at < open; at++) {
    const ray = openRays[at];
    const range = 1 / inverseRanges[ray];
    out[ray] = range;
    if (range <= surelyInside) continue;
    const inside =
      Math.abs(range * (cos * RAY_X[ray] - sin * RAY_Y[ray]) - middleX) <= halfWidth &&
      Math.abs(range * (sin * RAY_X[ray] + cos * RAY_Y[ray]) - middleY) <= halfWidth;
    if (!inside) openRays[stillOpen++] = ray;
  }
  return stillOpen;
}

/** Rasterises the faces in these cells that face the viewpoint. */
function rasteriseRow(
  index: FaceIndex,
  viewpoint: Viewpoint,
  row: number,
  firstColumn: number,
  lastColumn: number,
): void {
  const { columns, rows, starts, members, corners } = index;
  if (row < 0 || row >= rows || lastColumn < 0 || firstColumn >= columns) return;
  const { x, y, cos, sin } = viewpoint;
  const end = starts[row * columns + Math.min(lastColumn + 1, columns)];
  for (let member = starts[row * columns + Math.max(firstColumn, 0)]; member < end; member++) {
    const ax = corners[4 * member] - x;
    const ay = corners[4 * member + 1] - y;
    const bx = corners[4 * member + 2] - x;
    const by = corners[4 * member + 3] - y;
    if (ax * by < ay * bx || !index.isNew(members[member])) continue;
    rasteriseFace(cos * ax + sin * ay, cos * ay - sin * ax, cos * bx + sin * by, cos * by - sin * bx);
  }
}

/** Writes a face into the depth buffer. Its ends are in the viewpoint's frame, with the first ray along x. */
function rasteriseFace(ax: number, ay: number, bx: number, by: number): void {
  const from = approximateDegrees(ax, ay) + RAYS;
  const to = approximateDegrees(bx, by) + RAYS;
  const first = (from - ANGLE_MARGIN + 1) | 0;
  const last = ((to < from - 90 ? to + RAYS : to) + ANGLE_MARGIN) | 0;
  const facing = Math.max(ax * by - ay * bx, TINY);
  const perCos = (by - ay) / facing;
  const perSin = (ax - bx) / facing;
  for (let at = first, ray = first % RAYS; at <= last; at++, ray = ray === RAYS - 1 ? 0 : ray + 1) {
    // Only the two outermost rays can miss.
    const inverseRange =
      at === first || at === last
        ? 1 / Math.abs(rayToCorners(RAY_X[ray], RAY_Y[ray], ax, ay, bx, by))
        : perCos * RAY_X[ray] + perSin * RAY_Y[ray];
    if (inverseRange > inverseRanges[ray]) inverseRanges[ray] = inverseRange;
  }
}
