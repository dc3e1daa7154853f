import { combineLatest, EMPTY, identity, map, merge, type Observable, share } from 'rxjs';
import type { Rig, RigRobot } from '../config/rig.js';
import { TRACKER } from '../config/rig-links.js';
import type { Clock } from '../core/clock.js';
import type { Robot, RobotStatus, Sample } from '../core/robot.js';
import { withoutFrozenPictures } from '../drivers/camera.js';
import { readLidar } from '../drivers/lidar/index.js';
import { withTrueRanges } from '../drivers/lidar/range-scale.js';
import { connectSensor, type PoseSource } from '../drivers/pose-source.js';
import { jsonTracker } from '../drivers/tracker.js';
import type { LinkEnds } from './links/open.js';

export async function connectTracker(
  { tracker, sensor = { plugin: jsonTracker, options: {} } }: Rig,
  links: LinkEnds,
  clock: Clock,
  warn?: (message: string) => void,
): Promise<PoseSource | undefined> {
  return tracker && connectSensor(sensor, links(TRACKER, 'poses'), clock, tracker, warn);
}

/** A robot's own samples, with those of the sensors that have links of their own. */
export function allSamples(
  robot: Robot,
  entry: RigRobot,
  links: LinkEnds,
  clock: Clock,
  tracker: PoseSource | undefined,
): Observable<Sample> {
  const link = links(entry.id, 'lidar');
  const { marker, lidar } = entry.model;
  return merge(
    robot.samples$,
    link && entry.lidar && lidar ? readLidar(link, clock, entry.lidar, lidar.linkDelay) : EMPTY,
    tracker && marker ? tracker.posesOf(marker) : EMPTY,
  ).pipe(
    map((sample) => withTrueRanges(sample, lidar?.rangeScale)),
    marker?.printed ? withoutFrozenPictures() : identity,
    share(),
  );
}

/** A robot's status, but faulted if the tracker has failed. An emergency stop takes precedence. */
export function statusWithTracker(
  tracker: PoseSource,
  { status$ }: Robot,
  id: string,
): Observable<RobotStatus> {
  return combineLatest([status$, tracker.problem$]).pipe(
    map(([status, problem]) =>
      problem === undefined || status.phase === 'emergency'
        ? status
        : { phase: 'faulted', problem: `Robot "${id}": ${problem}` },
    ),
  );
}
