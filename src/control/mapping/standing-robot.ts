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
 * Where a robot stands that is on the map as furniture, by its own lidar's sweeps. It would not see out of its own
 * outline, so it is looked for on the map less all that is as small as itself.
 */
export function findStandingRobot(
  map: OccupancyGrid,
  sweeps: readonly (readonly Beam[])[],
  radius: Metres,
): Pose | undefined {
  const cells = map.cells.slice();
  for (const thing of regionsOf(map.columns, map.rows, (pixel) => map.cells[pixel] !== FREE)) {
    const first = pixelCentre(map, thing[0]);
    if (thing.every((pixel) => distance(pixelCentre(map, pixel), first) <= 2 * radius))
      for (const pixel of thing) cells[pixel] = FREE;
  }
  const surfaces = arenaSurfaces(new Walls(surfacesOfGrid({ ...map, cells })), radius);
  const search = new GlobalLocalisation(surfaces, () => undefined);
  return sweeps.some((beams) => search.take(beams)) ? search.found?.pose : undefined;
}
