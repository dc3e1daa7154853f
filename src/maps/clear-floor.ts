import type { Face } from '../core/face.js';
import { clamp, compose, DEGREE, type Pose } from '../core/geometry.js';
import type { Metres, Radians } from '../core/units.js';
import { boundsOf, facesSeenFrom, type Walls } from '../core/walls.js';

/** The grid's size along the room's longer side. A rectangle is underestimated by up to two cells. */
const CELLS = 200;
const COARSE_STEP: Radians = 3 * DEGREE;
const FINE_STEP: Radians = 0.5 * DEGREE;
/** A rotated rectangle is preferred to an axis-aligned one only if it is this many times as wide. */
const MIN_GAIN_FROM_ROTATION = 1.02;

/** A rectangle with nothing in it. Its width runs along the heading of its centre. */
export interface ClearFloor {
  readonly centre: Pose;
  readonly width: Metres;
  readonly height: Metres;
}

/** The largest empty rectangle at any angle, of those whose width is `aspect` times their height. */
export function largestClearFloor(walls: Walls, aspect: number): ClearFloor {
  const at = (heading: Radians): ClearFloor => largestAt(heading, walls.faces, aspect);
  const widest = (headings: readonly Radians[]): ClearFloor =>
    headings.map(at).reduce((a, b) => (b.width > a.width ? b : a));
  const aligned = widest([0, Math.PI / 2]);
  const rough = widest(steps(0, aspect === 1 ? Math.PI / 2 : Math.PI, COARSE_STEP)).centre.heading;
  const turned = widest(steps(rough - COARSE_STEP, rough + COARSE_STEP, FINE_STEP));
  return turned.width > MIN_GAIN_FROM_ROTATION * aligned.width ? turned : aligned;
}

function steps(from: number, to: number, step: number): number[] {
  return Array.from({ length: Math.round((to - from) / step) }, (_, index) => from + index * step);
}

/**
 * The largest rectangle at one heading. With cells of the rectangle's aspect ratio, it is the largest square of free
 * cells.
 */
function largestAt(heading: Radians, faces: readonly Face[], aspect: number): ClearFloor {
  const frame = { x: 0, y: 0, heading };
  const turned = facesSeenFrom(frame, faces);
  const { minX, minY, maxX, maxY } = boundsOf(turned);
  const cell = Math.max(maxX - minX, (maxY - minY) * aspect) / CELLS;
  const inCells = turned.map(({ ax, ay, bx, by }) => ({
    ax: (ax - minX) / cell,
    ay: ((ay - minY) * aspect) / cell,
    bx: (bx - minX) / cell,
    by: ((by - minY) * aspect) / cell,
  }));
  const { column, row, side } = largestSquare(freeCells(inCells));
  const middle = { x: minX + column * cell, y: minY + (row * cell) / aspect, heading: 0 };
  return { centre: compose(frame, middle), width: side * cell, height: (side * cell) / aspect };
}

/**
 * Scanline fill. A cell is free (1) if no face touches it and its winding number is positive, which means inside the
 * floor and outside every solid.
 */
function freeCells(faces: readonly Face[]): Uint8Array {
  const windingSteps = new Int16Array(CELLS * CELLS);
  const free = new Uint8Array(CELLS * CELLS).fill(1);
  const index = (at: number): number => clamp(Math.floor(at), 0, CELLS - 1);
  for (const { ax, ay, bx, by } of faces) {
    const [low, high] = [Math.min(ay, by), Math.max(ay, by)];
    const xAt = (y: number): number => ax + ((clamp(y, low, high) - ay) / (by - ay)) * (bx - ax);
    for (let row = index(low); row <= index(high); row++) {
      const ends = low === high ? [ax, bx] : [xAt(row), xAt(row + 1)];
      free.fill(0, row * CELLS + index(Math.min(...ends)), row * CELLS + index(Math.max(...ends)) + 1);
      if (low <= row + 0.5 && row + 0.5 < high)
        windingSteps[row * CELLS + index(xAt(row + 0.5))] += Math.sign(ay - by);
    }
  }
  for (let at = 0, winding = 0; at < free.length; at++) {
    winding += windingSteps[at];
    if (winding <= 0) free[at] = 0;
  }
  return free;
}

/**
 * The centre and side of the largest free square, by dynamic programming. Of equal squares, the middle one is taken.
 */
function largestSquare(free: Uint8Array): { column: number; row: number; side: number } {
  const sides = new Uint16Array(free.length);
  let [side, corners] = [0, [0]];
  for (let at = CELLS + 1; at < free.length; at++) {
    if (!free[at] || at % CELLS === 0) continue;
    sides[at] = 1 + Math.min(sides[at - 1], sides[at - CELLS], sides[at - CELLS - 1]);
    if (sides[at] > side) [side, corners] = [sides[at], []];
    if (sides[at] === side) corners.push(at);
  }
  const corner = corners[corners.length >> 1];
  return { column: (corner % CELLS) + 1 - side / 2, row: Math.floor(corner / CELLS) + 1 - side / 2, side };
}
