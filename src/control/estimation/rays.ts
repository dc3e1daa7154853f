import { DEGREE, norm, type Point } from '../../core/geometry.js';
import { scanWalls } from '../../core/scan.js';
import { RAY_X, RAY_Y, RAYS } from '../../core/scan-rays.js';
import type { Metres, Radians } from '../../core/units.js';
import type { Walls } from '../../core/walls.js';
import type { ClassifiedScan } from './classified-scan.js';
import type { Contour } from './contours.js';

export interface Rays {
  readonly distances: Float64Array;
  /** 1 where the distance is a sensor's, and 0 where it is the map's. */
  readonly measured: Uint8Array;
}

/**
 * 360 rays from `from`, by reprojecting the scan with a depth buffer. A ray that meets what the sensors
 * measured ends there, whatever the map says. The map fills the gaps.
 */
export function raysOf({ contours }: ClassifiedScan, walls: Walls, from: Point, firstRay: Radians): Rays {
  const rays = { distances: new Float64Array(RAYS), measured: new Uint8Array(RAYS) };
  const { distances } = rays;
  scanWalls(walls, from.x, from.y, firstRay, distances);
  for (const contour of contours) rasteriseContour(rays, contour, from, firstRay);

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
  const virtual = new Float64Array(RAYS);
  scanWalls(walls, from.x, from.y, firstRay, virtual);
  for (let ray = 0; ray < RAYS; ray++) {
    if (virtual[ray] >= distances[ray]) continue;
    distances[ray] = virtual[ray];
    measured[ray] = 0;
  }
}

/** Walks along a contour, and ends each ray that it crosses there. Only its first point needs an arctangent. */
function rasteriseContour(rays: Rays, contour: Contour, from: Point, firstRay: Radians): void {
  const cos = Math.cos(firstRay);
  const sin = Math.sin(firstRay);
  // Points are in the viewpoint's frame, with the first ray along x.
  let ax = cos * (contour[0] - from.x) + sin * (contour[1] - from.y);
  let ay = cos * (contour[1] - from.y) - sin * (contour[0] - from.x);
  const bearing = Math.atan2(ay, ax) / DEGREE + RAYS;
  // A range sensor gives a single point.
  if (contour.length === 2) writeDepth(rays, Math.round(bearing) % RAYS, norm(ax, ay));

  /** The point that the walk has reached lies between this ray and the next. */
  let sector = Math.floor(bearing) % RAYS;
  for (let at = 2; at < contour.length; at += 2) {
    const bx = cos * (contour[at] - from.x) + sin * (contour[at + 1] - from.y);
    const by = cos * (contour[at + 1] - from.y) - sin * (contour[at] - from.x);
    const area = ax * by - ay * bx;
    const anticlockwise = area > 0;
    for (;;) {
      const ray = anticlockwise ? (sector + 1) % RAYS : sector;
      const pastRay = RAY_X[ray] * by - RAY_Y[ray] * bx;
      if (!(anticlockwise ? pastRay > 0 : pastRay < 0)) break;
      const range = area / (pastRay - (RAY_X[ray] * ay - RAY_Y[ray] * ax));
      if (range > 0) writeDepth(rays, ray, range);
      sector = anticlockwise ? ray : (ray + RAYS - 1) % RAYS;
    }
    ax = bx;
    ay = by;
  }
}

function writeDepth({ distances, measured }: Rays, ray: number, range: Metres): void {
  if (measured[ray] && distances[ray] <= range) return;
  distances[ray] = range;
  measured[ray] = 1;
}
