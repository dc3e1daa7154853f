import { distance, norm, type Point, type Pose } from '../../core/geometry.js';
import type { Metres, Seconds } from '../../core/units.js';
import { type Contour, contoursOf } from './contours.js';
import type { Surfaces } from './surfaces.js';
import type { Beam } from './sweep.js';

/** An obstacle needs this many returns in a row. Fewer are dust, or a beam that split on an edge. */
const MIN_RETURNS = 3;
/** Consecutive returns that are closer than this are on the same object. */
const MAX_POINT_GAP: Metres = 0.06;

/** Walls are checked out to this many times `Surfaces.reach`, which is more than a robot's stopping distance. */
const NEARBY_REACHES = 6;

/** What sensors saw, placed on the map. */
export interface ClassifiedScan {
  readonly time: Seconds;
  /** Everything that was measured, whether it is on the map or not. */
  readonly contours: readonly Contour[];
  /** The points that no wall of the map explains: obstacles. */
  readonly unmapped: readonly Point[];
}

export const EMPTY_SCAN: ClassifiedScan = { time: -Infinity, contours: [], unmapped: [] };

export function classifyScan(
  time: Seconds,
  pose: Pose,
  beams: readonly Beam[],
  surfaces: Surfaces,
): ClassifiedScan {
  const cos = Math.cos(pose.heading);
  const sin = Math.sin(pose.heading);
  const unmapped: Point[] = [];
  let runStart = 0;
  const endRun = (): void => {
    if (unmapped.length - runStart < MIN_RETURNS) unmapped.length = runStart;
    else smooth(unmapped, runStart);
    runStart = unmapped.length;
  };
  for (const beam of beams) {
    const x = pose.x + cos * beam.x - sin * beam.y;
    const y = pose.y + sin * beam.x + cos * beam.y;
    const sensorX = pose.x + cos * beam.sensorX - sin * beam.sensorY;
    const sensorY = pose.y + sin * beam.sensorX + cos * beam.sensorY;
    if (surfaces.match(x, y, sensorX, sensorY, toleranceAt(beam.range, surfaces.noise))) {
      if (unmapped.length > runStart) endRun();
    } else unmapped.push({ x, y });
  }
  endRun();
  const contours = contoursOf(pose, beams, surfaces.noise);
  return { time, contours, unmapped: unmapped.concat(misplacedWallPoints(contours, pose, surfaces)) };
}

/**
 * Points on nearby walls that are further from their mapped place than the wall margin allows for. A single return
 * is too noisy to show that, so this uses the filtered contours.
 */
function misplacedWallPoints(contours: readonly Contour[], pose: Pose, surfaces: Surfaces): Point[] {
  const { reach, noise, tolerance } = surfaces;
  const points: Point[] = [];
  if (tolerance === 0) return points;
  for (const contour of contours) {
    let inARow = 0;
    for (let at = 0; at < contour.length; at += 2) {
      const x = contour[at];
      const y = contour[at + 1];
      const range = norm(x - pose.x, y - pose.y);
      const isOut = range < NEARBY_REACHES * reach && !surfaces.isNearWall(x, y, tolerance);
      inARow = isOut ? inARow + 1 : 0;
      if (inARow < MIN_RETURNS) continue;
      // Take the middle point of the three, which is the most reliable.
      const point = { x: contour[at - 2], y: contour[at - 1] };
      if (inARow === MIN_RETURNS || distance(point, points[points.length - 1]) > noise) points.push(point);
    }
  }
  return points;
}

/** Averages each point from `start` on with its two neighbours, where all three are on the same object. */
function smooth(points: Point[], start: number): void {
  let before = points[start];
  for (let index = start + 1; index < points.length - 1; index++) {
    const [point, after] = [points[index], points[index + 1]];
    if (distance(before, point) < MAX_POINT_GAP && distance(point, after) < MAX_POINT_GAP)
      points[index] = { x: (before.x + point.x + after.x) / 3, y: (before.y + point.y + after.y) / 3 };
    before = point;
  }
}

/** A small error of heading moves far points more than near ones. */
function toleranceAt(range: Metres, noise: Metres): Metres {
  return 4 * noise + 0.02 * range;
}
