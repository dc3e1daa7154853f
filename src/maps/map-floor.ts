import { InputError } from '../core/errors.js';
import { type FloorPlan, faceBetween } from '../core/floor-plan.js';
import { FREE, gridPoint, type OccupancyGrid, UNKNOWN } from '../core/occupancy.js';
import { outlineOfTiles } from '../core/outline.js';
import { largestOf, regionsOf } from '../core/regions.js';

const MAX_FACES = 200_000;
/** In m². A larger unknown patch may hide a hole or an obstacle. */
const MAX_SPECK_AREA = 0.01;

/**
 * The outline of the map's largest connected free region. Unknown pixels count as wall, which closes every gap, except
 * for specks of them that are surrounded by free floor.
 */
export function floorOfMap(map: OccupancyGrid): FloorPlan {
  const { columns, rows } = map;
  const cells = map.cells.slice();
  const speckPixels = Math.max(1, Math.round(MAX_SPECK_AREA / map.resolution ** 2));
  const isInteriorUnknown = (pixel: number): boolean => cells[pixel] === UNKNOWN && !isOnBorder(map, pixel);
  for (const patch of regionsOf(columns, rows, (pixel) => cells[pixel] !== FREE)) {
    if (patch.length <= speckPixels && patch.every(isInteriorUnknown))
      for (const pixel of patch) cells[pixel] = FREE;
  }
  const isFloor = new Uint8Array(cells.length);
  for (const pixel of largestOf(regionsOf(columns, rows, (at) => cells[at] === FREE))) isFloor[pixel] = 1;

  const lines = (count: number): number[] => Array.from({ length: count + 1 }, (_, line) => line);
  const outline = outlineOfTiles(
    lines(columns),
    lines(rows),
    (column, row) =>
      column < 0 || column >= columns || row < 0 || row >= rows || !isFloor[row * columns + column],
  );
  if (outline.length === 0) throw new InputError('This map has no free pixel. Check negate and free_thresh.');
  if (outline.length > MAX_FACES)
    throw new InputError(`This map's floor has over ${MAX_FACES} edges. Crop it, or clean up its specks.`);
  const floor = outline.map(({ ax, ay, bx, by }) =>
    faceBetween(gridPoint(map, ax, ay), gridPoint(map, bx, by)),
  );
  return { floor, solids: [], lengths: [], starts: [] };
}

function isOnBorder({ columns, cells }: OccupancyGrid, pixel: number): boolean {
  return pixel < columns || pixel >= cells.length - columns || (pixel + 1) % columns < 2;
}
