import { asBuilt, type Rig } from '../config/rig.js';
import { TRACKER } from '../config/rig-links.js';
import type { Clock } from '../core/clock.js';
import { Random } from '../core/random.js';
import { scattered } from '../twin/scatter.js';
import { withBuildErrors } from '../twin/setup-errors.js';
import type { Optics } from '../twin/tracker.js';
import { trueParametersOf } from '../twin/true-parameters.js';
import { Twin } from '../twin/twin.js';
import type { TwinRobotSpec } from '../twin/twin-robot.js';
import type { Layout } from './layout.js';
import type { LinkEnds } from './links/open.js';
import { twinBoard } from './twin-board.js';

/** Builds the twins, in the layout's order, at the device ends of their links. */
export async function buildTwin(
  { tracker, obstacles = [] }: Rig,
  { placed, walls, exact }: Layout,
  links: LinkEnds,
  clock: Clock,
  seed: number,
  optics?: Optics,
): Promise<Twin> {
  const specs: TwinRobotSpec[] = [];
  for (const { entry, start } of placed) {
    const link = links(entry.id, 'board');
    if (link === undefined) throw new Error(`Robot "${entry.id}" is not a twin`);
    const measured = trueParametersOf(entry, seed);
    const trueParameters = entry.twin?.scattered ? scattered(measured, entry, seed) : measured;
    specs.push({
      nominal: asBuilt(entry).nominal,
      trueParameters,
      board: await twinBoard(entry, seed, trueParameters.oneChannel),
      start,
      hasPlacementError: !entry.twin?.without?.includes('hand-placement'),
      link,
      lidarRate: entry.twin?.lidar,
      lidarLink: links(entry.id, 'lidar'),
    });
  }
  const link = links(TRACKER, 'poses');
  const camera = tracker &&
    link && { link, origin: tracker.origin, wifi: tracker.link?.type === 'wifi', optics };
  const asDrawn = exact || placed.some(({ entry }) => entry.twin?.without?.includes('hand-built-arena'));
  const built = asDrawn ? walls : withBuildErrors(walls, new Random(seed, 'arena'));
  const twin = new Twin(specs, built, clock, seed, camera);
  for (const { x, y, diameter } of obstacles) twin.addObstacle({ x, y, radius: diameter / 2 });
  return twin;
}
