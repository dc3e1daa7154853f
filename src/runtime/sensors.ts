import { EMPTY, type Observable } from 'rxjs';
import type { Clock } from '../core/clock.js';
import type { Sample } from '../core/robot.js';
import type { Rig, RigRobot } from '../rig/rig.js';
import { lidarSamples } from './lidar-driver.js';
import type { LinkEnds } from './open-links.js';

/** For each robot, what the sensors that have links of their own say about it. */
export function sensorSamples(
  _rig: Rig,
  entries: readonly RigRobot[],
  links: LinkEnds,
  clock: Clock,
): Observable<Sample>[] {
  return entries.map((entry) => {
    const link = links(entry.id, 'lidar');
    return link ? lidarSamples(entry, link, clock) : EMPTY;
  });
}
