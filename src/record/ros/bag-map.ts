import type { TimedPose } from '../../core/geometry.js';
import { FREE, OCCUPIED, type OccupancyGrid, UNKNOWN } from '../../core/occupancy.js';
import { fileError } from '../../files/user-file.js';
import { type BagOdometry, transformsOf } from './bag-odometry.js';
import { type Messages, transformOf } from './messages.js';
import type { BagSurvey } from './survey.js';
import { planarPose } from './transform.js';

/** Occupancy probabilities in percent, as in map_saver's defaults. */
const THRESHOLDS = { free: 25, occupied: 65 };

/** The last map that was published as `map`, in any namespace, unless it shows nothing. Other grids are costmaps. */
export function mapIn({ bag }: BagSurvey): OccupancyGrid | undefined {
  let last: Messages['nav_msgs/OccupancyGrid'] | undefined;
  for (const message of bag.messages(
    ({ name, type }) => type === 'nav_msgs/OccupancyGrid' && /(^|\/)map$/.test(name),
  ))
    last = message.as('nav_msgs/OccupancyGrid');
  if (!last?.data.some((chance) => chance >= THRESHOLDS.occupied)) return undefined;
  const { width: columns, height: rows, resolution, origin } = last.info;
  if (columns * rows !== last.data.length || !(resolution > 0 && resolution <= 10))
    throw fileError(bag.name, "The size or the resolution of this bag's map is damaged. Record it again.");
  const cells = Uint8Array.from(last.data, (chance) =>
    chance >= THRESHOLDS.occupied ? OCCUPIED : chance >= 0 && chance <= THRESHOLDS.free ? FREE : UNKNOWN,
  );
  return { columns, rows, resolution, origin: planarPose(transformOf(origin)), cells };
}

/** The map → odom transforms that a localiser published, timed by their receipt. There are none if no localiser ran. */
export function* correctionsIn(survey: BagSurvey, { topic, frame }: BagOdometry): Generator<TimedPose> {
  const [link] = survey.treeFor(topic).linksAbove(frame);
  if (link && /(^|\/)map$/.test(link.parent)) yield* transformsOf(survey.bag, link);
}
