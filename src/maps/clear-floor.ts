import type { Face } from '../core/face.js';
import { clamp, compose, DEGREE, type Pose } from '../core/geometry.js';
import type { Metres, Radians } from '../core/units.js';
import { boundsOf, facesSeenFrom, type Walls } from '../core/walls.js';

/** Along the room's longer side. A rectangle comes out up to two cells short. */
const CELLS = 200;
const COARSE_TURN: Radians = 3 * DEGREE;
const FINE_TURN: Radians = 0.5 * DEGREE;
/** A rectangle must be this much wider to be worth turning from the map's axes. */
const WORTH_TURNING = 1.02;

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
  const square = widest([0, Math.PI / 2]);
  const rough = widest(steps(0, aspect === 1 ? Math.PI / 2 : Math.PI, COARSE_TURN)).centre.heading;
  const turned = widest(steps(rough - COARSE_TURN, rough + COARSE_TURN, FINE_TURN));
  return turned.width > WORTH_TURNING * square.width ? turned : square;
}

function steps(from: number, to: number, step: number): number[] {
  return Array.from({ length: Math.round((to - from) / step) }, (_, index) => from + index * step);
}

/** On a grid whose cells have the rectangle's shape, it is the largest square of free cells. */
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

/** 1 where no face touches a cell and its winding number is positive, which is inside the floor and outside every solid. */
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

/** Its centre and side, by dynamic programming. Where it can slide, it is put half way. */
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
