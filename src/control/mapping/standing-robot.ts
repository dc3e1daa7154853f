import { distance, type Pose } from '../../core/geometry.js';
import { FREE, type OccupancyGrid, pixelCentre } from '../../core/occupancy.js';
import { regionsOf } from '../../core/regions.js';
import type { Metres } from '../../core/units.js';
import { Walls } from '../../core/walls.js';
import { surfacesOfGrid } from '../../maps/map-surfaces.js';
import { GlobalLocalisation } from '../estimation/global-localisation.js';
import { arenaSurfaces } from '../estimation/surfaces.js';
import type { Beam } from '../estimation/sweep.js';

/**
 * Localises a robot that stood still during mapping, and so is on the map as an obstacle. Its own outline would
 * block its view, so everything of its size or smaller is first removed from the map.
 */
export function findStandingRobot(
  map: OccupancyGrid,
  sweeps: readonly (readonly Beam[])[],
  radius: Metres,
): Pose | undefined {
  const cells = map.cells.slice();
  for (const region of regionsOf(map.columns, map.rows, (pixel) => map.cells[pixel] !== FREE)) {
    const first = pixelCentre(map, region[0]);
    if (region.every((pixel) => distance(pixelCentre(map, pixel), first) <= 2 * radius))
      for (const pixel of region) cells[pixel] = FREE;
  }
  const surfaces = arenaSurfaces(new Walls(surfacesOfGrid({ ...map, cells })), radius);
  const search = new GlobalLocalisation(surfaces, () => undefined);
  return sweeps.some((beams) => search.take(beams)) ? search.found?.pose : undefined;
}
