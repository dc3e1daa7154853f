import type { Point } from '../core/geometry.js';
import { FREE, OCCUPIED, type OccupancyGrid, UNKNOWN } from '../core/occupancy.js';
import { regionsOf } from '../core/regions.js';
import type { Metres } from '../core/units.js';
import type { Walls } from '../core/walls.js';

const FINEST_RESOLUTION: Metres = 0.005;
const MAX_PIXELS_PER_SIDE = 1000;
const MARGIN_PIXELS = 4;

/**
 * Rasterises walls into an occupancy grid. Their faces are occupied, the regions that contain `places` are free, and
 * the rest is unknown.
 */
export function gridOfWalls({ faces, bounds }: Walls, places: readonly Point[]): OccupancyGrid {
  const [width, height] = [bounds.maxX - bounds.minX, bounds.maxY - bounds.minY];
  const resolution =
    FINEST_RESOLUTION *
    Math.max(1, Math.ceil(Math.max(width, height) / MAX_PIXELS_PER_SIDE / FINEST_RESOLUTION));
  const [columns, rows] = [width, height].map((side) => Math.ceil(side / resolution) + 2 * MARGIN_PIXELS + 1);
  // The outer walls run through the middles of their pixels.
  const margin = (MARGIN_PIXELS + 0.5) * resolution;
  const origin = { x: bounds.minX - margin, y: bounds.minY - margin, heading: 0 };
  const pixelAt = ({ x, y }: Point): number =>
    Math.floor((y - origin.y) / resolution) * columns + Math.floor((x - origin.x) / resolution);

  const cells = new Uint8Array(columns * rows).fill(UNKNOWN);
  for (const { ax, ay, bx, by } of faces) {
    const steps = Math.ceil((2 * Math.hypot(bx - ax, by - ay)) / resolution) || 1;
    for (let step = 0; step <= steps; step++)
      cells[pixelAt({ x: ax + ((bx - ax) * step) / steps, y: ay + ((by - ay) * step) / steps })] = OCCUPIED;
  }
  const seeds = new Set(places.map(pixelAt));
  for (const region of regionsOf(columns, rows, (pixel) => cells[pixel] !== OCCUPIED))
    if (region.some((pixel) => seeds.has(pixel))) for (const pixel of region) cells[pixel] = FREE;
  return { columns, rows, resolution, origin, cells };
}
