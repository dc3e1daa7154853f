import { rayToCorners } from './face.js';
import type { FaceIndex } from './face-index.js';
import { DEGREE, type Point, roughDegrees } from './geometry.js';
import type { Radians } from './units.js';
import type { Walls } from './walls.js';

export const RAYS = 360;

/** Painting one cell of the index costs about as much as casting this many rays. */
const CASTS_PER_CELL = 1;
/** More than `roughDegrees` is ever wrong by. */
const ROUGHNESS = 0.25;
/** Stands in for zero, for an eye that is on a face. */
const TOUCHING = 1e-200;

/** The direction of each ray, where the first is along x. */
export const RAY_X = Float64Array.from({ length: RAYS }, (_, ray) => Math.cos(ray * DEGREE));
export const RAY_Y = Float64Array.from({ length: RAYS }, (_, ray) => Math.sin(ray * DEGREE));

// Scratch space for the scan under way.
/** One over each ray's range so far. Along a face that is linear in the ray's direction, and needs no division. */
const nearness = new Float64Array(RAYS);
const unsettled = new Int32Array(RAYS);
const EVERY_RAY = Int32Array.from({ length: RAYS }, (_, ray) => ray);

/** Where a scan is taken from, and the direction of its first ray. */
interface Eye extends Point {
  readonly cos: number;
  readonly sin: number;
}

/**
 * Fills `out` with 360 exact ranges, one degree apart anticlockwise from `firstRay`; Infinity for no hit.
 *
 * Each face paints the rays that it spans, ring by ring of the index outwards. A ray is settled once it
 * ends inside the rings painted so far. The last few, which look down long corridors, are cast singly.
 */
export function scanWalls(walls: Walls, x: number, y: number, firstRay: Radians, out: Float64Array): void {
  const { index } = walls;
  const cos = Math.cos(firstRay);
  const sin = Math.sin(firstRay);
  const eye = { x, y, cos, sin };
  nearness.fill(0);
  unsettled.set(EVERY_RAY);
  index.beginSearch();

  const column = index.column(x);
  const row = index.row(y);
  paintRow(index, eye, row, column, column);
  let open = RAYS;
  for (let ring = 1; open > 8 * ring * CASTS_PER_CELL; ring++) {
    paintRow(index, eye, row - ring, column - ring, column + ring);
    paintRow(index, eye, row + ring, column - ring, column + ring);
    for (let between = row - ring + 1; between < row + ring; between++) {
      paintRow(index, eye, between, column - ring, column - ring);
      paintRow(index, eye, between, column + ring, column + ring);
    }
    open = settle(index, eye, ring, open, out);
  }
  for (let at = 0; at < open; at++) {
    const ray = unsettled[at];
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
function settle(index: FaceIndex, eye: Eye, ring: number, open: number, out: Float64Array): number {
  const { x, y, cos, sin } = eye;
  const { bounds, cellSize } = index;
  const middleX = bounds.minX + (index.column(x) + 0.5) * cellSize - x;
  const middleY = bounds.minY + (index.row(y) + 0.5) * cellSize - y;
  const painted = (ring + 0.5) * cellSize;
  const surelyInside = painted - Math.max(Math.abs(middleX), Math.abs(middleY));
  let left = 0;
  for (let at = 0; at < open; at++) {
    const ray = unsettled[at];
    const range = 1 / nearness[ray];
    out[ray] = range;
    if (range <= surelyInside) continue;
    const inside =
      Math.abs(range * (cos * RAY_X[ray] - sin * RAY_Y[ray]) - middleX) <= painted &&
      Math.abs(range * (sin * RAY_X[ray] + cos * RAY_Y[ray]) - middleY) <= painted;
    if (!inside) unsettled[left++] = ray;
  }
  return left;
}

/** Lets each face in these cells paint the rays that it spans. */
function paintRow(index: FaceIndex, eye: Eye, row: number, firstColumn: number, lastColumn: number): void {
  const { columns, rows, starts, members, corners } = index;
  if (row < 0 || row >= rows || lastColumn < 0 || firstColumn >= columns) return;
  const { x, y, cos, sin } = eye;
  const end = starts[row * columns + Math.min(lastColumn + 1, columns)];
  for (let member = starts[row * columns + Math.max(firstColumn, 0)]; member < end; member++) {
    const ax = corners[4 * member] - x;
    const ay = corners[4 * member + 1] - y;
    const bx = corners[4 * member + 2] - x;
    const by = corners[4 * member + 3] - y;
    if (ax * by < ay * bx || !index.isNew(members[member])) continue;
    paintFace(cos * ax + sin * ay, cos * ay - sin * ax, cos * bx + sin * by, cos * by - sin * bx);
  }
}

/** Its ends are as the eye sees them, with the first ray along x. */
function paintFace(ax: number, ay: number, bx: number, by: number): void {
  const from = roughDegrees(ax, ay) + RAYS;
  const to = roughDegrees(bx, by) + RAYS;
  const first = (from - ROUGHNESS + 1) | 0;
  const last = ((to < from - 90 ? to + RAYS : to) + ROUGHNESS) | 0;
  const facing = Math.max(ax * by - ay * bx, TOUCHING);
  const perCos = (by - ay) / facing;
  const perSin = (ax - bx) / facing;
  for (let at = first, ray = first % RAYS; at <= last; at++, ray = ray === RAYS - 1 ? 0 : ray + 1) {
    // Only the two outermost rays can miss.
    const near =
      at === first || at === last
        ? 1 / Math.abs(rayToCorners(RAY_X[ray], RAY_Y[ray], ax, ay, bx, by))
        : perCos * RAY_X[ray] + perSin * RAY_Y[ray];
    if (near > nearness[ray]) nearness[ray] = near;
  }
}
