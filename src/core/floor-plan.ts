import type { Box, Face } from './face.js';
import type { Point } from './geometry.js';
import type { Metres, Radians } from './units.js';

/** Corners in order, the last joined to the first. */
export type Polygon = readonly Point[];

export interface Start extends Point {
  readonly heading?: Radians;
}

/** An arena of a true size, in metres and in its own file's coordinates. */
export interface FloorPlan {
  /** The floor's edge, which is closed, and the edges of any holes in it. */
  readonly floor: readonly Face[];
  /** What stands on the floor. These may overlap each other and the edge. */
  readonly solids: readonly Polygon[];
  /** The segments that a drawing of it labels with their lengths. */
  readonly lengths: readonly Face[];
  /** The walls' thickness, where the file gives walls by their centre lines. */
  readonly thickness?: Metres;
  /** The cat's, then the rat's, where the file gives them. */
  readonly starts: readonly (Start | undefined)[];
}

/** A polygon's sides, whichever way round it was given. */
export function facesOf(polygon: Polygon, free: 'inside' | 'outside'): Face[] {
  const corners = signedArea(polygon) > 0 === (free === 'inside') ? polygon : polygon.toReversed();
  return corners.map((a, index) => faceBetween(a, corners[(index + 1) % corners.length]));
}

export function cornersOf({ minX, minY, maxX, maxY }: Box): Point[] {
  return [
    { x: minX, y: minY },
    { x: maxX, y: minY },
    { x: maxX, y: maxY },
    { x: minX, y: maxY },
  ];
}

/** Every face that bounds the free floor. */
export function wallFaces({ floor, solids }: FloorPlan): Face[] {
  return [...floor, ...solids.flatMap((solid) => facesOf(solid, 'outside'))];
}

export function faceBetween(a: Point, b: Point): Face {
  return { ax: a.x, ay: a.y, bx: b.x, by: b.y };
}

/** Positive when the corners run anticlockwise. */
export function signedArea(polygon: Polygon): number {
  const twice = polygon.reduce((sum, a, index) => {
    const b = polygon[(index + 1) % polygon.length];
    return sum + a.x * b.y - a.y * b.x;
  }, 0);
  return twice / 2;
}
