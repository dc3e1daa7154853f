import { compose, distance, type Point, type Pose } from '../core/geometry.js';
import { mean } from '../core/statistics.js';

/** A marker's four corners in OpenCV's order: clockwise from the top left, as it is printed. */
export type Quad = readonly Point[];

/** The corners of a square of side 2, in its own frame on the floor. Its heading runs from the first to the second. */
const CORNERS: Quad = [
  { x: -1, y: 1 },
  { x: 1, y: 1 },
  { x: 1, y: -1 },
  { x: -1, y: -1 },
];

export interface Square extends Pose {
  readonly size: number;
}

export function centreOf(points: readonly Point[]): Point {
  return { x: mean(points.map(({ x }) => x)), y: mean(points.map(({ y }) => y)) };
}

export function sidesOf(quad: Quad): number[] {
  return quad.map((corner, at) => distance(corner, quad[(at + 1) % 4]));
}

export function squareCorners(square: Square): Quad {
  const half = square.size / 2;
  return CORNERS.map(({ x, y }) => compose(square, { x: half * x, y: half * y, heading: 0 }));
}

/** The square that fits four corners on the floor best, in the least-squares sense. */
export function fitSquare(quad: Quad): Square {
  const along = mean(quad.map(({ x, y }, at) => x * CORNERS[at].x + y * CORNERS[at].y));
  const across = mean(quad.map(({ x, y }, at) => y * CORNERS[at].x - x * CORNERS[at].y));
  return { ...centreOf(quad), heading: Math.atan2(across, along), size: Math.hypot(along, across) };
}
