import { RANGE_NOISE, Surfaces } from '../../control/estimation/surfaces.js';
import { wallFaces } from '../../core/floor-plan.js';
import { OCCUPIED, type OccupancyGrid } from '../../core/occupancy.js';
import type { Metres } from '../../core/units.js';
import { Walls } from '../../core/walls.js';
import { fileError } from '../../files/user-file.js';
import { readArena } from '../../maps/index.js';
import { surfacesOfGrid } from '../../maps/map-surfaces.js';

/** The range noise sets how far scan matching searches, and a log's odometry may be half a metre out between scans. */
const MIN_NOISE: Metres = 0.03;

/** The walls of a ROS map or a wall list, prepared for scan matching. */
export function surfacesIn(path: string): Surfaces {
  const arena = readArena(path);
  if (arena.kind === 'maze')
    throw fileError(path, 'A maze file has no size in metres. Give a ROS map or a list of walls.');
  if (arena.kind === 'walls') return surfacesOfWalls(new Walls(wallFaces(arena.plan)));
  if (!arena.map.cells.includes(OCCUPIED))
    throw fileError(path, 'This map has no occupied pixel. Check negate and occupied_thresh.');
  return surfacesOfMap(arena.map);
}

export function surfacesOfWalls(walls: Walls): Surfaces {
  return new Surfaces(walls, 10 * RANGE_NOISE);
}

export function surfacesOfMap(map: OccupancyGrid): Surfaces {
  const noise = Math.max(MIN_NOISE, 0.6 * map.resolution);
  return new Surfaces(new Walls(surfacesOfGrid(map)), 10 * noise, noise);
}
