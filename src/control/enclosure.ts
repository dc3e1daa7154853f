import { squaredDistanceToFace } from '../core/face.js';
import { faceBetween, type Polygon } from '../core/floor-plan.js';
import { distance, type Point, wrapAngle } from '../core/geometry.js';
import { mean } from '../core/statistics.js';
import type { Metres, Radians } from '../core/units.js';

/**
 * Points this close to a straight line are one wall. It is twice a hobby lidar's error, and grows with the
 * enclosure's size.
 */
const STRAIGHT: Metres = 0.02;
const STRAIGHT_SHARE_OF_RANGE = 0.02;
/** Fewer points than this in a line are clutter. */
const MIN_POINTS = 5;

interface Wall {
  readonly points: readonly Point[];
  readonly centre: Point;
  readonly direction: Radians;
}

/**
 * The corners of the enclosure whose walls pass through `ring`: points in order round the sensor, which is at the
 * origin.
 */
export function fitEnclosure(ring: readonly Point[]): Polygon {
  const ranges = ring.map((point) => distance(point, { x: 0, y: 0 }));
  const tolerance = Math.max(
    STRAIGHT,
    STRAIGHT_SHARE_OF_RANGE * ranges.toSorted((a, b) => a - b)[ring.length >> 1],
  );
  // Start at the farthest point, which is always a corner.
  const first = ranges.indexOf(Math.max(...ranges));
  const loop = [...ring.slice(first), ...ring.slice(0, first + 1)];
  const walls = mergeCollinear(
    straightRuns(loop, tolerance)
      .filter((run) => run.length >= MIN_POINTS)
      .map(wallThrough),
    tolerance,
  );
  return walls.flatMap((wall, index) => cornersBetween(wall, walls[(index + 1) % walls.length], tolerance));
}

/** Splits at the point farthest from the chord, until every piece is straight (Douglas and Peucker). */
function straightRuns(points: readonly Point[], tolerance: Metres): (readonly Point[])[] {
  const chord = faceBetween(points[0], points[points.length - 1]);
  const offsets = points.map(({ x, y }) => squaredDistanceToFace(x, y, chord));
  const worst = offsets.indexOf(Math.max(...offsets));
  if (offsets[worst] <= tolerance ** 2) return [points];
  return [
    ...straightRuns(points.slice(0, worst + 1), tolerance),
    ...straightRuns(points.slice(worst), tolerance),
  ];
}

/** Fits a line by total least squares. The end points are left out, since they may belong to the next wall. */
function wallThrough(points: readonly Point[]): Wall {
  const inner = points.slice(1, -1);
  const meanOf = (value: (point: Point) => number): number => mean(inner.map(value));
  const centre = { x: meanOf(({ x }) => x), y: meanOf(({ y }) => y) };
  const covariance = meanOf(({ x, y }) => (x - centre.x) * (y - centre.y));
  const varianceDifference = meanOf(({ x, y }) => (x - centre.x) ** 2 - (y - centre.y) ** 2);
  return { points: inner, centre, direction: Math.atan2(2 * covariance, varianceDifference) / 2 };
}

/** Makes one wall of neighbours that lie on one line, as on either side of clutter. */
function mergeCollinear(walls: readonly Wall[], tolerance: Metres): readonly Wall[] {
  for (let index = 0; index < walls.length && walls.length > 3; index++) {
    const next = (index + 1) % walls.length;
    const points = [...walls[index].points, ...walls[next].points];
    const both = wallThrough(points);
    if (points.every((point) => distance(point, nearestOn(both, point)) <= tolerance))
      return mergeCollinear(walls.with(index, { ...both, points }).toSpliced(next, 1), tolerance);
  }
  return walls;
}

/** Where two walls meet. If that is far from where they were seen, a third wall joins their ends. */
function cornersBetween(a: Wall, b: Wall, tolerance: Metres): Point[] {
  const [end, start] = [nearestOn(a, a.points[a.points.length - 1]), nearestOn(b, b.points[0])];
  const sine = Math.sin(b.direction - a.direction);
  const along =
    ((b.centre.x - a.centre.x) * Math.sin(b.direction) - (b.centre.y - a.centre.y) * Math.cos(b.direction)) /
    sine;
  const corner = pointAlong(a, along);
  const detour = distance(end, corner) + distance(corner, start);
  return detour <= 1.5 * distance(end, start) + 2 * tolerance ? [corner] : [end, start];
}

function nearestOn(wall: Wall, { x, y }: Point): Point {
  const { centre, direction } = wall;
  return pointAlong(wall, (x - centre.x) * Math.cos(direction) + (y - centre.y) * Math.sin(direction));
}

function pointAlong({ centre, direction }: Wall, along: Metres): Point {
  return { x: centre.x + along * Math.cos(direction), y: centre.y + along * Math.sin(direction) };
}

/** The smallest rotation that aligns a polygon's longest side with an axis. */
export function squaringTurn(polygon: Polygon): Radians {
  const sides = polygon.map((a, index) => [a, polygon[(index + 1) % polygon.length]]);
  const [a, b] = sides.reduce((one, other) =>
    distance(other[0], other[1]) > distance(one[0], one[1]) ? other : one,
  );
  return -wrapAngle(4 * Math.atan2(b.y - a.y, b.x - a.x)) / 4;
}
