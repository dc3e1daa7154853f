import { distance, norm, ORIGIN, type Point, type Pose } from '../../core/geometry.js';
import type { Metres } from '../../core/units.js';
import { contoursOf } from '../estimation/contours.js';
import type { Beam } from '../estimation/sweep.js';

/** A sweep that is kept for the map. Everything but its pose is in the robot's frame. */
export interface Keyframe {
  readonly pose: Pose;
  /** How far the robot had driven. */
  readonly travel: Metres;
  readonly beams: readonly Beam[];
  /** The surfaces that it saw, filtered of noise. */
  readonly lines: readonly (readonly Point[])[];
}

/** Returns that are further apart may be in line by chance, as a table's legs are. */
const MAX_POINT_GAP: Metres = 0.25;

export function keyframeOf(pose: Pose, travel: Metres, beams: readonly Beam[], noise: Metres): Keyframe {
  const lines: Point[][] = [];
  for (const contour of contoursOf(ORIGIN, beams, noise)) {
    let last: Point | undefined;
    for (let at = 0; at < contour.length; at += 2) {
      const point = { x: contour[at], y: contour[at + 1] };
      if (last && distance(last, point) < MAX_POINT_GAP) lines[lines.length - 1].push(point);
      else lines.push([point]);
      last = point;
    }
  }
  return { pose, travel, beams, lines: lines.filter(({ length }) => length > 1) };
}

/** Adds points along a polyline, so that none is more than `step` from the next. */
export function densify(line: readonly Point[], step: Metres): Point[] {
  const points = [line[0]];
  for (let index = 1; index < line.length; index++) {
    const from = line[index - 1];
    const [dx, dy] = [line[index].x - from.x, line[index].y - from.y];
    const count = Math.ceil(norm(dx, dy) / step);
    for (let part = 1; part <= count; part++)
      points.push({ x: from.x + (dx * part) / count, y: from.y + (dy * part) / count });
  }
  return points;
}
