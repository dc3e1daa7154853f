import { DEGREE, norm, type Point, type Pose } from '../core/geometry.js';
import { scanWalls } from '../core/scan.js';
import type { Metres, Radians, Seconds } from '../core/units.js';
import type { Walls } from '../core/walls.js';
import { RANGE_NOISE } from './scan-match.js';
import type { Surfaces } from './surfaces.js';
import type { Beam } from './sweep.js';

/** A point this near a wall of the map is that wall. */
const ON_WALL: Metres = 4 * RANGE_NOISE;
/** An obstacle needs this many returns in a row. Fewer are dust, or a beam that split on an edge. */
const FEWEST_RETURNS = 3;
const RAYS = 360;

/** One sweep's points on the map, sorted by whether the map explains them. */
export interface Sighting {
  readonly time: Seconds;
  readonly onWalls: readonly Point[];
  readonly unmapped: readonly Point[];
}

export function sightingOf(time: Seconds, pose: Pose, beams: readonly Beam[], surfaces: Surfaces): Sighting {
  const cos = Math.cos(pose.heading);
  const sin = Math.sin(pose.heading);
  const onWalls: Point[] = [];
  const unmapped: Point[] = [];
  let run: Point[] = [];
  const endRun = (): void => {
    if (run.length >= FEWEST_RETURNS) unmapped.push(...run);
    if (run.length > 0) run = [];
  };
  for (const beam of beams) {
    const point = { x: pose.x + cos * beam.x - sin * beam.y, y: pose.y + sin * beam.x + cos * beam.y };
    const sensorX = pose.x + cos * beam.sensorX - sin * beam.sensorY;
    const sensorY = pose.y + sin * beam.sensorX + cos * beam.sensorY;
    if (surfaces.match(point.x, point.y, sensorX, sensorY, toleranceAt(beam.range))) {
      onWalls.push(point);
      endRun();
    } else run.push(point);
  }
  endRun();
  return { time, onWalls, unmapped };
}

/**
 * 360 rays from `from`. Where the lidar confirms a wall, the ray is the map's, which is free of the lidar's
 * noise. Where it saw something nearer, the ray ends there. The rest are the map's, and not `measured`.
 */
export function raysOf(
  sighting: Sighting,
  walls: Walls,
  from: Point,
  firstRay: Radians,
): { distances: Float64Array; measured: Uint8Array } {
  const distances = new Float64Array(RAYS);
  const measured = new Uint8Array(RAYS);
  scanWalls(walls, from.x, from.y, firstRay, distances);
  const rayTo = ({ x, y }: Point): number =>
    ((Math.round((Math.atan2(y - from.y, x - from.x) - firstRay) / DEGREE) % RAYS) + RAYS) % RAYS;

  for (const point of sighting.onWalls) {
    const ray = rayTo(point);
    const range = norm(point.x - from.x, point.y - from.y);
    if (Math.abs(range - distances[ray]) < toleranceAt(range)) measured[ray] = 1;
  }
  for (const point of sighting.unmapped) {
    const ray = rayTo(point);
    const range = norm(point.x - from.x, point.y - from.y);
    if (range >= distances[ray]) continue;
    distances[ray] = range;
    measured[ray] = 1;
  }
  return { distances, measured };
}

/** A small error of heading moves far points more than near ones. */
function toleranceAt(range: Metres): Metres {
  return ON_WALL + 0.02 * range;
}
