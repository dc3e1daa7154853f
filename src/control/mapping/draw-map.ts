import type { Box } from '../../core/face.js';
import { distance, transformBy } from '../../core/geometry.js';
import { FREE, type OccupancyGrid, pixelCentre } from '../../core/occupancy.js';
import type { Metres } from '../../core/units.js';
import type { Mask } from '../estimation/sweep.js';
import type { Keyframe } from './keyframe.js';
import { OccupancyCounts } from './occupancy-counts.js';

const BORDER: Metres = 0.3;

/** The occupancy grid that the keyframes give. The `cleared` discs are marked free, since robots stood there. */
export function drawMap(
  keyframes: readonly Keyframe[],
  resolution: Metres,
  cleared: readonly Mask[] = [],
): OccupancyGrid {
  const counts = new OccupancyCounts(extentOf(keyframes), resolution);
  for (const keyframe of keyframes) counts.add(keyframe);
  const grid = counts.grid();
  const cells = grid.cells.map((cell, pixel) => {
    if (cell === FREE || cleared.length === 0) return cell;
    const place = pixelCentre(grid, pixel);
    return cleared.some((disc) => distance(disc, place) < disc.radius) ? FREE : cell;
  });
  return { ...grid, cells };
}

/** The bounding box of everything that the keyframes saw, with a border. */
export function extentOf(keyframes: readonly Keyframe[]): Box {
  const box = { minX: -BORDER, minY: -BORDER, maxX: BORDER, maxY: BORDER };
  for (const { pose, beams } of keyframes) {
    for (const { x, y } of [pose, ...beams.map(transformBy(pose))]) {
      box.minX = Math.min(box.minX, x - BORDER);
      box.minY = Math.min(box.minY, y - BORDER);
      box.maxX = Math.max(box.maxX, x + BORDER);
      box.maxY = Math.max(box.maxY, y + BORDER);
    }
  }
  return box;
}
