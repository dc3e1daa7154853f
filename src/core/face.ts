import type { Point } from './geometry.js';
import { largest, smallest } from './statistics.js';

/** One side of a wall, at any angle. Free space lies to the left of a→b. */
export interface Face {
  readonly ax: number;
  readonly ay: number;
  readonly bx: number;
  readonly by: number;
}

export interface Box {
  readonly minX: number;
  readonly minY: number;
  readonly maxX: number;
  readonly maxY: number;
}

/** The axis-aligned bounding box of some points. */
export function boundingBox(points: readonly Point[]): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return { minX: smallest(xs), minY: smallest(ys), maxX: largest(xs), maxY: largest(ys) };
}

/** A ray that passes this close to a face's end hits it, so that rounding never lets a ray through a corner. */
const END_TOLERANCE = 1e-11;

/** How far a ray with a unit direction runs before it meets the face's front; Infinity if it never does. */
export function rayToFace(x: number, y: number, dx: number, dy: number, face: Face): number {
  return rayToCorners(dx, dy, face.ax - x, face.ay - y, face.bx - x, face.by - y);
}

/** The same, for a ray from the origin. */
export function rayToCorners(dx: number, dy: number, ax: number, ay: number, bx: number, by: number): number {
  const aOffset = dx * ay - dy * ax;
  const bOffset = dx * by - dy * bx;
  if (aOffset > END_TOLERANCE || bOffset < -END_TOLERANCE || bOffset <= aOffset) return Infinity;
  // Interpolating along the face stays numerically stable when the ray is almost parallel to it.
  const share = Math.min(1, Math.max(0, aOffset / (aOffset - bOffset)));
  const range = dx * (ax + share * (bx - ax)) + dy * (ay + share * (by - ay));
  return range >= 0 ? range : Infinity;
}

/** Where the face comes nearest to a point, from 0 at a to 1 at b. */
export function nearestShare(x: number, y: number, face: Face): number {
  const ex = face.bx - face.ax;
  const ey = face.by - face.ay;
  const along = (x - face.ax) * ex + (y - face.ay) * ey;
  return along <= 0 ? 0 : Math.min(1, along / (ex * ex + ey * ey));
}

export function squaredDistanceToFace(x: number, y: number, face: Face): number {
  const share = nearestShare(x, y, face);
  const dx = face.ax + share * (face.bx - face.ax) - x;
  const dy = face.ay + share * (face.by - face.ay) - y;
  return dx * dx + dy * dy;
}
