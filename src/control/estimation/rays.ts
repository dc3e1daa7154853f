import { DEGREE, norm, type Point, wrapAngle } from '../../core/geometry.js';
import { RAYS, scanWalls } from '../../core/scan.js';
import { newBytes, newFloats } from '../../core/slab.js';
import type { Metres, Radians } from '../../core/units.js';
import type { Walls } from '../../core/walls.js';
import type { ClassifiedScan } from './classified-scan.js';
import type { Contour } from './contours.js';

export interface Rays {
  readonly distances: Float64Array;
  /** 1 where the distance is a sensor's, and 0 where it is the map's. */
  readonly measured: Uint8Array;
}

/** A point as the eye sees it. */
interface Polar {
  /** In degrees from the first ray. */
  readonly bearing: number;
  readonly range: Metres;
}

/**
 * 360 rays from `from`, by reprojecting the scan with a depth buffer. A ray that meets what the sensors
 * measured ends there, whatever the map says. The map fills the gaps.
 */
export function raysOf({ contours }: ClassifiedScan, walls: Walls, from: Point, firstRay: Radians): Rays {
  const rays = { distances: newFloats(RAYS), measured: newBytes(RAYS) };
  const { distances } = rays;
  scanWalls(walls, from.x, from.y, firstRay, distances);
  const first = wrapAngle(firstRay);
  const pointOf = (contour: Contour, at: number): Polar => {
    const x = contour[at] - from.x;
    const y = contour[at + 1] - from.y;
    return { bearing: (Math.atan2(y, x) - first) / DEGREE, range: norm(x, y) };
  };

  for (const contour of contours) {
    let previous = pointOf(contour, 0);
    // A range sensor gives a single point.
    if (contour.length === 2) paint(rays, Math.round(previous.bearing), previous.range);
    for (let at = 2; at < contour.length; at += 2) {
      const next = pointOf(contour, at);
      paintBetween(rays, previous, next);
      previous = next;
    }
  }

  // An arena may have a gap in its boundary, and a bot is promised finite rays.
  const { minX, minY, maxX, maxY } = walls.bounds;
  const farthest = norm(maxX - minX, maxY - minY);
  for (let ray = 0; ray < RAYS; ray++) if (distances[ray] === Infinity) distances[ray] = farthest;
  return rays;
}

/** Shortens the rays that meet a wall which no sensor can see. */
export function endAtVirtualWalls(
  { distances, measured }: Rays,
  walls: Walls,
  from: Point,
  firstRay: Radians,
): void {
  const virtual = newFloats(RAYS);
  scanWalls(walls, from.x, from.y, firstRay, virtual);
  for (let ray = 0; ray < RAYS; ray++) {
    if (virtual[ray] < distances[ray]) [distances[ray], measured[ray]] = [virtual[ray], 0];
  }
}

/** Along a straight surface, one over the range is all but linear in the bearing. */
function paintBetween(rays: Rays, a: Polar, b: Polar): void {
  const span = b.bearing - a.bearing - RAYS * Math.round((b.bearing - a.bearing) / RAYS);
  const last = a.bearing + Math.max(0, span);
  for (let degrees = Math.ceil(a.bearing + Math.min(0, span)); degrees < last; degrees++) {
    const share = (degrees - a.bearing) / span;
    paint(rays, degrees, 1 / ((1 - share) / a.range + share / b.range));
  }
}

function paint({ distances, measured }: Rays, degrees: number, range: Metres): void {
  const ray = indexOf(degrees);
  if (measured[ray] && distances[ray] <= range) return;
  distances[ray] = range;
  measured[ray] = 1;
}

function indexOf(degrees: number): number {
  return (degrees + 2 * RAYS) % RAYS;
}
